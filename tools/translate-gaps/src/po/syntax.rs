//! The syntax of a PO file, read and written back with all that a translator put in it.
//!
//! The crates for PO files each read a byte escape like `\303\274` wrongly or not at all, and none gives the line of
//! a message, which every problem of an import must name.

use std::fmt;
use std::sync::LazyLock;

use encoding_rs::Encoding;
use regex::Regex;

use crate::problem::Problem;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Message {
    /// The line of its `msgid`.
    pub(super) line: usize,
    /// The translator's comments, as whole lines.
    pub(super) comments: Vec<String>,
    /// `#.`: what the export tells the translator.
    pub(super) hints: Vec<String>,
    pub(super) flags: Vec<String>,
    /// `#|`: the source that a fuzzy translation was made for, as lines of PO syntax.
    pub(super) previous: Vec<String>,
    pub(super) context: Option<String>,
    pub(super) source: String,
    pub(super) plural_source: Option<String>,
    /// The `msgstr`, or one for each plural form.
    pub(super) texts: Vec<String>,
    /// `#~`: it is kept only for reference.
    pub(super) is_obsolete: bool,
}

impl Message {
    pub(super) fn text(&self) -> &str {
        self.texts.first().map_or("", String::as_str)
    }

    pub(super) fn is_header(&self) -> bool {
        self.source.is_empty() && self.context.is_none() && !self.is_obsolete
    }

    pub(super) fn is_fuzzy(&self) -> bool {
        self.flags.iter().any(|flag| flag == "fuzzy")
    }

    fn add_comment(&mut self, comment: &str) {
        if let Some(hint) = comment.strip_prefix("#.") {
            self.hints.push(hint.trim().to_owned());
        } else if let Some(flags) = comment.strip_prefix("#,") {
            self.flags.extend(flags.split(',').map(|flag| flag.trim().to_owned()));
        } else if let Some(previous) = comment.strip_prefix("#|").or(comment.strip_prefix("#~|")) {
            self.previous.push(previous.trim().to_owned());
        } else {
            self.comments.push(comment.to_owned());
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct File {
    pub(super) messages: Vec<Message>,
    /// The comments after the last message.
    pub(super) last_comments: Vec<String>,
}

enum Token<'a> {
    Comment(&'a str),
    /// With the strings that follow it joined, and still escaped.
    Keyword {
        name: &'a str,
        escaped: Option<String>,
        is_obsolete: bool,
    },
}

/// `encoding` is that of the bytes which the file writes as escapes.
pub(super) fn parse(text: &str, encoding: &'static Encoding) -> Result<File, Problem> {
    let (mut messages, mut message) = (Vec::new(), Message::default());
    let (mut last_keyword, mut last_line) = (None, 0);
    for (line, token) in tokens(text)? {
        let goes_on = matches!(token, Token::Keyword { name: "msgstr", .. });
        if last_keyword == Some("msgstr") && !goes_on {
            messages.push(std::mem::take(&mut message));
            last_keyword = None;
        }

        match token {
            Token::Comment(comment) => message.add_comment(comment),
            Token::Keyword { name, escaped, is_obsolete } => {
                let value = escaped.and_then(|escaped| unescape(&escaped, encoding));
                let value = value.ok_or(Problem::PoSyntax(line))?;
                match (last_keyword, name) {
                    (None, "msgctxt") => message.context = Some(value),
                    (None | Some("msgctxt"), "msgid") => (message.source, message.line) = (value, line),
                    (Some("msgid"), "msgid_plural") => message.plural_source = Some(value),
                    (Some("msgid"), "msgstr") => message.texts.push(value),
                    (_, "msgstr") if message.plural_source.is_some() => message.texts.push(value),
                    _ => return Err(Problem::PoSyntax(line)),
                }
                message.is_obsolete = is_obsolete;
                (last_keyword, last_line) = (Some(name), line);
            }
        }
    }

    match last_keyword {
        None => Ok(File { messages, last_comments: message.comments }),
        Some("msgstr") => {
            messages.push(message);
            Ok(File { messages, last_comments: Vec::new() })
        }
        Some(_) => Err(Problem::PoSyntax(last_line)),
    }
}

/// Each token with its line.
fn tokens(text: &str) -> Result<Vec<(usize, Token<'_>)>, Problem> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let keyword = r"(?<keyword>msgctxt|msgid_plural|msgid|msgstr)(?:\s*\[\s*[0-9]+\s*\])?";
        let pattern = format!(r##"^\s*(?:{keyword}|"(?<string>(?:[^"\\]|\\.)*)"|(?<comment>#.*))"##);
        Regex::new(&pattern).expect("a valid pattern")
    });

    let mut tokens = Vec::new();
    for (line, content) in (1..).zip(text.lines().map(str::trim)) {
        let is_obsolete = content.starts_with("#~") && !content.starts_with("#~|");
        let mut rest = if is_obsolete { &content["#~".len()..] } else { content };
        while !rest.is_empty() {
            let found = TOKEN.captures(rest).ok_or(Problem::PoSyntax(line))?;
            if let Some(comment) = found.name("comment") {
                tokens.push((line, Token::Comment(comment.as_str())));
            } else if let Some(name) = found.name("keyword") {
                tokens.push((line, Token::Keyword { name: name.as_str(), escaped: None, is_obsolete }));
            } else if let Some((_, Token::Keyword { escaped, .. })) = tokens.last_mut() {
                escaped.get_or_insert_default().push_str(&found["string"]);
            } else {
                return Err(Problem::PoSyntax(line));
            }
            rest = &rest[found.get_match().end()..];
        }
    }
    Ok(tokens)
}

/// Each character that is written as a backslash and a letter, with that letter.
const ESCAPES: [(char, char); 9] = [
    ('\n', 'n'),
    ('\t', 't'),
    ('\r', 'r'),
    ('"', '"'),
    ('\\', '\\'),
    ('\x07', 'a'),
    ('\x08', 'b'),
    ('\x0b', 'v'),
    ('\x0c', 'f'),
];

fn unescape(escaped: &str, encoding: &'static Encoding) -> Option<String> {
    // One letter may take several bytes, so a run of byte escapes is decoded as a whole.
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?:\\[0-7]{1,3}|\\x[0-9a-fA-F]{1,2})+|\\(?<letter>.)").expect("a valid pattern")
    });

    let (mut text, mut copied) = (String::new(), 0);
    for found in ESCAPE.captures_iter(escaped) {
        let whole = found.get_match();
        text.push_str(&escaped[copied..whole.start()]);
        copied = whole.end();

        if let Some(letter) = found.name("letter") {
            let (meant, _) = ESCAPES.iter().find(|(_, known)| letter.as_str().starts_with(*known))?;
            text.push(*meant);
            continue;
        }
        let mut bytes = Vec::new();
        for number in whole.as_str().split('\\').skip(1) {
            let (digits, radix) = number.strip_prefix('x').map_or((number, 8), |digits| (digits, 16));
            bytes.push(u8::from_str_radix(digits, radix).ok()?);
        }
        text.push_str(&encoding.decode_without_bom_handling_and_without_replacement(&bytes)?);
    }
    Some(text + &escaped[copied..])
}

pub(super) fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match ESCAPES.iter().find(|(meant, _)| *meant == c) {
            Some(&(_, letter)) => quoted.extend(['\\', letter]),
            None => quoted.push(c),
        }
    }
    quoted + "\""
}

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut blocks: Vec<String> = self.messages.iter().map(Message::to_string).collect();
        if !self.last_comments.is_empty() {
            blocks.push(self.last_comments.join("\n") + "\n");
        }
        f.write_str(&blocks.join("\n"))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (before_keyword, before_previous) = if self.is_obsolete { ("#~ ", "#~|") } else { ("", "#|") };
        for comment in &self.comments {
            writeln!(f, "{comment}")?;
        }
        for hint in &self.hints {
            writeln!(f, "#. {hint}")?;
        }
        if !self.flags.is_empty() {
            writeln!(f, "#, {}", self.flags.join(", "))?;
        }
        for previous in &self.previous {
            writeln!(f, "{before_previous} {previous}")?;
        }

        if let Some(context) = &self.context {
            write_value(f, before_keyword, "msgctxt", context)?;
        }
        write_value(f, before_keyword, "msgid", &self.source)?;
        let Some(plural_source) = &self.plural_source else {
            return write_value(f, before_keyword, "msgstr", self.text());
        };
        write_value(f, before_keyword, "msgid_plural", plural_source)?;
        for (form, text) in self.texts.iter().enumerate() {
            write_value(f, before_keyword, &format!("msgstr[{form}]"), text)?;
        }
        Ok(())
    }
}

/// A text of several lines gets a string for each, as gettext writes it.
fn write_value(f: &mut fmt::Formatter<'_>, prefix: &str, keyword: &str, text: &str) -> fmt::Result {
    if !text.contains('\n') {
        return writeln!(f, "{prefix}{keyword} {}", quoted(text));
    }
    writeln!(f, "{prefix}{keyword} \"\"")?;
    for line in text.split_inclusive('\n') {
        writeln!(f, "{prefix}{}", quoted(line))?;
    }
    Ok(())
}
