use std::fmt;

use chest_text::fingerprint;
use strum::IntoStaticStr;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[derive(IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Check {
    GlossaryMissing,
    WrongForm,
    Unchanged,
    WrongScript,
    WrongLanguage,
    Numbers,
    Encoding,
    Length,
    DigitsOnly,
    EditorNote,
    StrayQuotes,
}

impl Check {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What a check found in one text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Flag {
    pub check: Check,
    /// What is there and what should be, where the check has something to quote.
    pub found: String,
    pub expected: String,
    /// The whole text, mended, where that is sure.
    pub fix: Option<String>,
}

impl Flag {
    pub(super) fn new(check: Check) -> Self {
        Self { check, found: String::new(), expected: String::new(), fix: None }
    }

    /// Whether it knows the right term, but not the form that the text needs.
    pub fn is_for_editing(&self) -> bool {
        self.check == Check::WrongForm && self.fix.is_none()
    }

    /// Names this flag among those of its text, so that it can be dismissed.
    pub fn code(&self) -> String {
        format!("{} {}", self.check.name(), self.expected).trim_end().to_owned()
    }
}

/// Names the fact that the finding with this [code](Flag::code) was waved away for `text` in a language.
pub(crate) fn dismissal(finding: &str, language: &str, text: &str) -> String {
    fingerprint(["dismissed", finding, language, text])
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { found, expected, .. } = self;
        match self.check {
            Check::GlossaryMissing => write!(f, "the source has “{found}”, so this should have “{expected}”"),
            Check::WrongForm if self.is_for_editing() => {
                write!(
                    f,
                    "“{found}” should be “{expected}”; edit the text, as the grammar may change with it"
                )
            }
            Check::WrongForm => write!(f, "“{found}” should be “{expected}”"),
            Check::Unchanged => f.write_str("the text was left untranslated"),
            Check::WrongScript => f.write_str("the text is in the wrong script"),
            Check::WrongLanguage => write!(f, "the text seems to be in the language {found}"),
            Check::Numbers => write!(f, "the numbers are [{found}], and the source has [{expected}]"),
            Check::Encoding => f.write_str("some characters are broken, as by a wrong encoding"),
            Check::Length => write!(f, "the text has {found} characters, and its source {expected}"),
            Check::DigitsOnly => f.write_str("the name is only digits"),
            Check::EditorNote => f.write_str("the name holds an editor's note"),
            Check::StrayQuotes => f.write_str("there are stray quotes"),
        }
    }
}
