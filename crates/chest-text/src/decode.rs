use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

/// The longest line, and the most lines, in a file that is read line by line.
pub const MAX_LINE_BYTES: usize = 64 * 1024;
pub const MAX_LINES: usize = 2_000_000;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error(
        "line {line}: the file is {encoding}, but this line is not; retype the line, or save the file as UTF-8"
    )]
    Damaged { line: usize, encoding: &'static str },
    #[error("line {line}: this is not a text file; save it as plain text in UTF-8")]
    Binary { line: usize },
    #[error(
        "line {line}: the line is over the limit of {MAX_LINE_BYTES} bytes; check that this is the right file"
    )]
    LongLine { line: usize },
    #[error("the file is over the limit of {MAX_LINES} lines; check that this is the right file")]
    ManyLines,
    #[error(
        "line {line}: the file has git's conflict markers; `review-db merge` finishes a merge of the decisions and \
         chests.json, and any other file needs mending by hand"
    )]
    ConflictMarkers { line: usize },
}

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, or else the likeliest code page. Lines end in `\n`.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = if text.contains(['\r']) {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    };
    let line_of = |c: char| text.find(c).map(|at| text[..at].matches('\n').count() + 1);
    if let Some(line) = line_of('\0') {
        return Err(DecodeError::Binary { line });
    }
    if damaged {
        return Err(DecodeError::Damaged {
            line: line_of('\u{fffd}').unwrap_or(1),
            encoding: encoding.name(),
        });
    }
    match conflict_marker(&text) {
        Some(line) => Err(DecodeError::ConflictMarkers { line }),
        None => Ok(text),
    }
}

/// The line of the first marker that opens or closes a conflict. `=======` alone may be a heading's underline.
fn conflict_marker(text: &str) -> Option<usize> {
    const MARKERS: [&str; 2] = ["<<<<<<< ", ">>>>>>> "];
    let first = |marker| {
        text.match_indices(marker).map(|(at, _)| at).find(|&at| at == 0 || text[..at].ends_with('\n'))
    };
    let at = MARKERS.into_iter().filter(|marker| text.contains(marker)).filter_map(first).min()?;
    Some(text[..at].matches('\n').count() + 1)
}

/// [`decode`] for a file that is read line by line, with limits on the lines.
pub fn decode_lines(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    let text = decode(bytes)?;
    for (line, content) in (1..).zip(text.lines()) {
        if content.len() > MAX_LINE_BYTES {
            return Err(DecodeError::LongLine { line });
        }
        if line > MAX_LINES {
            return Err(DecodeError::ManyLines);
        }
    }
    // Joining files leaves their byte-order marks in the middle.
    Ok(if text.contains('\u{feff}') { text.replace('\u{feff}', "").into() } else { text })
}

/// Undoes the reading of UTF-8 as a Windows code page, which makes `TÃ¼r` of `Tür`.
pub fn repair_mojibake(text: &str) -> Option<String> {
    if !text.contains(['Ã', 'Â', 'â', 'Ð', 'Ñ', 'Р', 'С', 'Г']) {
        return None;
    }
    [WINDOWS_1252, WINDOWS_1251].into_iter().find_map(|page| {
        let (bytes, _, unmappable) = page.encode(text);
        std::str::from_utf8(&bytes).ok().filter(|_| !unmappable).map(str::to_owned)
    })
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, the high byte of a Latin character is 0, and of a Cyrillic one 4.
    let head = &bytes[..bytes.len().min(512)];
    let mostly_high_bytes = |offset: usize| {
        head.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0 || byte == 4).count() * 4 > head.len()
    };
    match (mostly_high_bytes(0), mostly_high_bytes(1)) {
        (false, true) => return UTF_16LE,
        (true, false) => return UTF_16BE,
        _ if Encoding::utf8_valid_up_to(bytes) == bytes.len() => return UTF_8,
        _ => {}
    }
    // A UTF-8 file with a few bad bytes must be refused: as a code page it would be nonsense throughout.
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        invalid += usize::from(!chunk.invalid().is_empty());
    }
    if valid * 4 > invalid {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_windows_saves() {
        for (text, page) in [
            ("name=Скриня її\nСундук", WINDOWS_1251),
            ("Größe der Tür\n„Hütte“", WINDOWS_1252),
            ("Żelazna skrzynia\nw wieży, za świątynią", encoding_rs::WINDOWS_1250),
        ] {
            let windows = text.replace('\n', "\r\n");
            let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [
                format!("\u{feff}{windows}").into_bytes(),
                text.replace('\n', "\r").into_bytes(),
                [&[0xff, 0xfe][..], &little].concat(),
                [&[0xfe, 0xff][..], &big].concat(),
                page.encode(&windows).0.into_owned(),
                little,
                big,
            ] {
                assert_eq!(decode(&bytes).unwrap(), text);
            }
        }
    }

    #[test]
    fn refuses_by_line() {
        let cut = ["Сундук\nДверь ".as_bytes(), &[0xd0]].concat();
        assert_eq!(decode(&cut), Err(DecodeError::Damaged { line: 2, encoding: "UTF-8" }));
        assert_eq!(decode(b"PK\x03\x05\nsome zip archive\0"), Err(DecodeError::Binary { line: 2 }));
        let conflict = b"a <<<<<<< b\r\n=======\r\n<<<<<<< HEAD\r\nx\r\n=======\r\n>>>>>>> other\r\n";
        assert_eq!(decode(conflict), Err(DecodeError::ConflictMarkers { line: 3 }));
        assert_eq!(decode_lines(&vec![b'x'; MAX_LINE_BYTES + 1]), Err(DecodeError::LongLine { line: 1 }));
        assert_eq!(decode_lines(&vec![b'\n'; MAX_LINES + 1]), Err(DecodeError::ManyLines));
    }
}
