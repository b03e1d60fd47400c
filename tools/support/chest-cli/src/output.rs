use std::fmt;
use std::io::{self, Write};
use std::sync::OnceLock;

use anstyle::{AnsiColor, Style};

/// The first failure to write to stdout. The command goes on, so that its files and exit code are still right.
static FAILURE: OnceLock<io::Error> = OnceLock::new();

/// The colour of a line on a terminal. Elsewhere there is none.
#[derive(Debug, Clone, Copy)]
pub enum Tone {
    Plain,
    Strong,
    Good,
    Warning,
    Bad,
}

/// Prints a line of results: `say!("...")`, or `say!(Good: "...")`.
#[macro_export]
macro_rules! say {
    ($tone:ident: $($text:tt)*) => { $crate::print($crate::Tone::$tone, format_args!($($text)*)) };
    ($($text:tt)*) => { $crate::say!(Plain: $($text)*) };
}

/// Prints a line of progress or a warning.
#[macro_export]
macro_rules! note {
    ($tone:ident: $($text:tt)*) => { $crate::print_note($crate::Tone::$tone, format_args!($($text)*)) };
    ($($text:tt)*) => { $crate::note!(Plain: $($text)*) };
}

/// Control characters in users' text are escaped, so that they cannot steer the terminal. JSON stays valid.
fn line(tone: Tone, text: fmt::Arguments<'_>) -> String {
    let style = match tone {
        Tone::Plain => Style::new(),
        Tone::Strong => Style::new().bold(),
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Warning => AnsiColor::Yellow.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
    };
    let mut line = style.to_string();
    for c in text.to_string().chars() {
        if chest_text::is_control(c) && !matches!(c, '\n' | '\t') {
            line.push_str(&format!("\\u{:04x}", c as u32));
        } else {
            line.push(c);
        }
    }
    line + &format!("{style:#}\n")
}

pub fn print(tone: Tone, text: fmt::Arguments<'_>) {
    if !is_output_closed()
        && let Err(error) = anstream::stdout().write_all(line(tone, text).as_bytes())
    {
        FAILURE.get_or_init(|| error);
    }
}

pub fn print_note(tone: Tone, text: fmt::Arguments<'_>) {
    let _nowhere_to_report = anstream::stderr().write_all(line(tone, text).as_bytes());
}

/// Whether nobody reads the results any more.
pub fn is_output_closed() -> bool {
    FAILURE.get().is_some()
}

/// A closed pipe is no error: the reader has had enough.
pub(crate) fn finish() -> anyhow::Result<()> {
    match FAILURE.get().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        Some(error) => anyhow::bail!("cannot write the results: {error}"),
        None => Ok(()),
    }
}
