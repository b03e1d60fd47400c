//! One lock from the arguments, or many from stdin.

use std::io::{self, BufRead, Read};

use chest_cli::{Status, counted, is_output_closed, note};
use chest_store::files::MAX_TEXT_BYTES;
use chest_text::{MAX_LINE_BYTES, decode};

/// Runs `each` on `argument` or, if that is `-`, on every line that is not blank. A bad line stops no other.
pub(crate) fn for_each_lock(
    argument: &str,
    mut each: impl FnMut(&str) -> anyhow::Result<Status>,
) -> anyhow::Result<Status> {
    if argument != "-" {
        return each(argument);
    }

    let mut input = stdin()?;
    let mut status = Status::Done;
    let mut bad_lines = 0;
    for number in 1.. {
        let mut line = Vec::new();
        input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
        if line.is_empty() || is_output_closed() {
            break;
        }
        if line.len() > MAX_LINE_BYTES {
            anyhow::bail!("line {number} is over the limit of {MAX_LINE_BYTES} bytes");
        }
        let Ok(text) = decode(&line) else {
            anyhow::bail!("line {number} cannot be read as text; save the locks as plain text in UTF-8");
        };

        // There are several if the lines end in a bare carriage return.
        for lock in text.lines().filter(|lock| !lock.trim().is_empty()) {
            match each(lock) {
                Ok(Status::Done) => {}
                Ok(Status::CheckFailed) => status = Status::CheckFailed,
                Err(error) => {
                    bad_lines += 1;
                    note!(Bad: "line {number}: {error}");
                }
            }
        }
    }
    anyhow::ensure!(bad_lines == 0, "{} could not be used", counted(bad_lines, "line", "lines"));
    Ok(status)
}

/// Stdin as it comes, so that each answer follows its question. Only UTF-16, as PowerShell saves it, is read whole.
fn stdin() -> anyhow::Result<Box<dyn BufRead>> {
    let mut stdin = io::stdin().lock();
    let has_utf16_mark = matches!(stdin.fill_buf()?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    if !has_utf16_mark {
        return Ok(Box::new(stdin));
    }

    let mut bytes = Vec::new();
    stdin.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_TEXT_BYTES {
        anyhow::bail!("the input is over the limit of {} MiB", MAX_TEXT_BYTES >> 20);
    }
    Ok(Box::new(io::Cursor::new(decode(&bytes)?.into_owned())))
}
