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
    let (mut input, mut status, mut bad_lines) = (stdin()?, Status::Done, 0);
    for number in (1..).take_while(|_| !is_output_closed()) {
        let mut line = Vec::new();
        match input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? {
            0 => break,
            length if length > MAX_LINE_BYTES => {
                anyhow::bail!("line {number} is over the limit of {MAX_LINE_BYTES} bytes")
            }
            _ => {}
        }
        let text = decode(&line).unwrap_or_else(|_| String::from_utf8_lossy(&line));
        for lock in text.lines().filter(|lock| !lock.trim().is_empty()) {
            match each(lock) {
                Ok(Status::Done) => {}
                Ok(failed) => status = failed,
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

/// Stdin as it comes, so that each answer follows its question. Only UTF-16, as PowerShell pipes it, is read whole.
fn stdin() -> anyhow::Result<Box<dyn BufRead>> {
    let mut stdin = io::stdin().lock();
    if !stdin.fill_buf()?.contains(&0) {
        return Ok(Box::new(stdin));
    }
    let mut bytes = Vec::new();
    stdin.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
    anyhow::ensure!(
        bytes.len() as u64 <= MAX_TEXT_BYTES,
        "the input is over the limit of {} MiB",
        MAX_TEXT_BYTES >> 20
    );
    Ok(Box::new(io::Cursor::new(decode(&bytes)?.into_owned())))
}
