//! The header of a PO file: the text of its message with no source, as `Name: value` lines.

use chest_text::Language;

use super::syntax::Message;

const UTF_8: &str = "text/plain; charset=UTF-8";

/// `earlier`, with the translator's name and settings as they were. Whatever it lacks is filled in.
pub(super) fn updated(earlier: Option<&Message>, language: Language) -> Message {
    let now = jiff::Timestamp::now().strftime("%Y-%m-%d %H:%M+0000").to_string();
    let mut header = earlier.cloned().unwrap_or_default();
    for (name, default) in [
        ("Project-Id-Version", "chests.json"),
        ("POT-Creation-Date", &now),
        ("PO-Revision-Date", &now),
        ("Last-Translator", "Automatically generated"),
        ("Language-Team", "none"),
        ("Language", &language.locale_name()),
        ("MIME-Version", "1.0"),
        ("Content-Type", UTF_8),
        ("Content-Transfer-Encoding", "8bit"),
        ("Plural-Forms", plural_forms(language)),
    ] {
        let is_ours_to_say = matches!(name, "POT-Creation-Date" | "Content-Type");
        if is_ours_to_say || field(&header, name).is_empty() {
            set_field(&mut header, name, default);
        }
    }
    header
}

/// Empty if the header has no such field.
pub(super) fn field<'a>(header: &'a Message, name: &str) -> &'a str {
    header.text().lines().find_map(|line| value_in(line, name)).unwrap_or_default()
}

fn value_in<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let (own_name, value) = line.split_once(':')?;
    if own_name.trim().eq_ignore_ascii_case(name) { Some(value.trim()) } else { None }
}

fn set_field(header: &mut Message, name: &str, value: &str) {
    let new_line = format!("{name}: {value}");
    let mut lines: Vec<&str> = header.text().lines().collect();
    match lines.iter().position(|line| value_in(line, name).is_some()) {
        Some(at) => lines[at] = &new_line,
        None => lines.push(&new_line),
    }
    header.texts = vec![lines.join("\n") + "\n"];
}

/// A language that is not listed counts as English.
fn plural_forms(language: Language) -> &'static str {
    match language.base() {
        "id" | "ja" | "ko" | "th" | "vi" | "zh" => "nplurals=1; plural=0;",
        "fr" => "nplurals=2; plural=(n > 1);",
        "pt" if language.code() == "pt-br" => "nplurals=2; plural=(n > 1);",
        "be" | "bs" | "hr" | "ru" | "sr" | "uk" => {
            "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
        }
        "pl" => "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
        "cs" | "sk" => "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);",
        "lt" => "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);",
        "lv" => "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2);",
        "ro" => "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);",
        "sl" => "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);",
        _ => "nplurals=2; plural=(n != 1);",
    }
}
