//! Rules like `A:B+,C-;D:E-`: forgiving about how they are typed, strict about what they say.

use crate::error::excerpt;
use crate::{Link, LockError, plate_letter};

/// Reads rules. Whether the links fit a lock is left for [`Lock`](crate::Lock) to check.
pub fn parse_rules(text: &str) -> Result<Vec<Link>, LockError> {
    let links = scan(text)?;
    match links.iter().find(|link| link.shift == 0) {
        Some(link) => Err(LockError::NoSign { from: plate_letter(link.from), to: plate_letter(link.to) }),
        None => Ok(links),
    }
}

/// The links that have a sign. The key of a broken record is made from these.
pub fn signed_links(text: &str) -> Result<Vec<Link>, LockError> {
    Ok(scan(text)?.into_iter().filter(|link| link.shift != 0).collect())
}

pub fn write_rules(links: &[Link]) -> String {
    let mut text = String::new();
    for group in links.chunk_by(|a, b| a.from == b.from) {
        if !text.is_empty() {
            text.push(';');
        }
        text.push(plate_letter(group[0].from));
        for (index, link) in group.iter().enumerate() {
            text.extend([if index == 0 { ':' } else { ',' }, plate_letter(link.to), link.sign()]);
        }
    }
    text
}

/// A link with no sign comes back with a shift of 0.
fn scan(text: &str) -> Result<Vec<Link>, LockError> {
    let mut symbols = text.char_indices().filter_map(|(at, c)| Some((at, plain_symbol(c)?))).peekable();
    let mut links = Vec::new();
    let mut pressed = None;
    while let Some((at, symbol)) = symbols.next() {
        let nonsense = || LockError::RuleSyntax(excerpt(&text[at..]));
        match symbol {
            ',' => {}
            ';' => pressed = None,
            'A'..='Z' => {
                let plate = symbol as usize - 'A' as usize;
                let mark = symbols.next_if(|(_, next)| matches!(next, ':' | '+' | '-'));
                let shift = match mark {
                    Some((_, ':')) => {
                        pressed = Some(plate);
                        continue;
                    }
                    Some((_, '+')) => 1,
                    Some(_) => -1,
                    None => 0,
                };
                links.push(Link { from: pressed.ok_or_else(nonsense)?, to: plate, shift });
            }
            _ => return Err(nonsense()),
        }
    }
    Ok(links)
}

/// Maps look-alikes to the symbol that was meant, and invisible characters to nothing.
fn plain_symbol(c: char) -> Option<char> {
    Some(match c {
        'А' | 'а' => 'A',
        'В' | 'в' => 'B',
        'С' | 'с' => 'C',
        'Е' | 'е' => 'E',
        'Н' | 'н' => 'H',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '\u{200b}'..='\u{200f}' | '\u{feff}' => return None,
        _ if c.is_whitespace() => return None,
        _ => c.to_ascii_uppercase(),
    })
}
