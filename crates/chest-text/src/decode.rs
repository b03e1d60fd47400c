use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1251, WINDOWS_1252};

/// The longest line, and the most lines, in a file that is read line by line.
pub const MAX_LINE_BYTES: usize = 64 * 1024;
const MAX_LINES: usize = 2_000_000;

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

/// Decodes UTF-8, UTF-16 with its byte-order mark, or else the likeliest code page. Lines end in `\n`.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    // A byte-order mark overrules the guess.
    let (mut text, encoding, is_damaged) = guess_encoding(bytes).decode(bytes);
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into();
    }

    if let Some(at) = text.find('\0') {
        return Err(DecodeError::Binary { line: line_at(&text, at) });
    }
    if is_damaged {
        let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(DecodeError::Damaged { line: line_at(&text, at), encoding: encoding.name() });
    }
    if let Some(index) = text.lines().position(is_conflict_marker) {
        return Err(DecodeError::ConflictMarkers { line: index + 1 });
    }
    Ok(text)
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // The detector would say the same, but only after trying every code page on every byte.
    if std::str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // It is not told that the file ends here, so UTF-8 that is cut off inside a letter is still UTF-8, and is refused.
    detector.feed(bytes, false);
    detector.guess(None, Utf8Detection::Allow)
}

fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// `=======` is not among them, as it may be a heading's underline.
fn is_conflict_marker(line: &str) -> bool {
    line.starts_with("<<<<<<< ") || line.starts_with(">>>>>>> ")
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
    for page in [WINDOWS_1252, WINDOWS_1251] {
        let (bytes, _, is_unmappable) = page.encode(text);
        if !is_unmappable && let Ok(repaired) = std::str::from_utf8(&bytes) {
            return Some(repaired.to_owned());
        }
    }
    None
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
            ] {
                assert_eq!(decode(&bytes).unwrap(), text);
            }
        }
    }

    #[test]
    fn refuses_by_line() {
        let cut = ["Сундук\nДверь ".as_bytes(), &[0xd0]].concat();
        assert_eq!(decode(&cut), Err(DecodeError::Damaged { line: 2, encoding: "UTF-8" }));
        assert_eq!(decode(b"Door\nT\xc3"), Err(DecodeError::Damaged { line: 2, encoding: "UTF-8" }));
        let marked = b"\xef\xbb\xbfDoor\nT\xfcr\n";
        assert_eq!(decode(marked), Err(DecodeError::Damaged { line: 2, encoding: "UTF-8" }));
        assert_eq!(decode(b"\xff\xfeD\0o"), Err(DecodeError::Damaged { line: 1, encoding: "UTF-16LE" }));
        assert_eq!(decode(b"D\0o\0o\0r\0"), Err(DecodeError::Binary { line: 1 }), "UTF-16 with no mark");
        assert_eq!(decode(b"PK\x03\x05\nsome zip archive\0"), Err(DecodeError::Binary { line: 2 }));
        let conflict = b"a <<<<<<< b\r\n=======\r\n<<<<<<< HEAD\r\nx\r\n=======\r\n>>>>>>> other\r\n";
        assert_eq!(decode(conflict), Err(DecodeError::ConflictMarkers { line: 3 }));
        assert_eq!(decode_lines(&vec![b'x'; MAX_LINE_BYTES + 1]), Err(DecodeError::LongLine { line: 1 }));
        assert_eq!(decode_lines(&vec![b'\n'; MAX_LINES + 1]), Err(DecodeError::ManyLines));
    }
}
