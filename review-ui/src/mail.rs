//! A mail that was saved as a file, whose text is encoded for transport.

use anyhow::{Context, bail};
use mail_parser::decoders::base64::base64_decode;
use mail_parser::decoders::quoted_printable::quoted_printable_decode;
use mail_parser::{Encoding, Message, MessageParser, MessagePart, MimeHeaders, PartType};

/// Mails within mails are freed by recursion, so their number must have a bound.
const MOST_PARTS: usize = 1000;

/// Its plain texts in their order: the mail's own, the attached ones, and those of any mail that it forwards.
pub(crate) fn text_of(bytes: &[u8]) -> anyhow::Result<String> {
    let header = b"content-type";
    let parts = bytes.windows(header.len()).filter(|text| text.eq_ignore_ascii_case(header)).count();
    if parts > MOST_PARTS {
        bail!("the mail has over {MOST_PARTS} parts; copy its text into a text file");
    }

    let mail = MessageParser::default().parse(bytes).context("it is not a mail; save it again")?;
    let mut texts: Vec<String> = Vec::new();
    let mut mails = vec![&mail];
    while let Some(mail) = mails.pop() {
        // Without its layout, HTML runs lines together and shows what was struck out.
        if mail.text_bodies().any(MessagePart::is_text_html) {
            bail!("the mail has no plain text, only HTML; copy what it shows into a text file");
        }
        for part in &mail.parts {
            match &part.body {
                PartType::Message(forwarded) => mails.push(forwarded),
                PartType::Text(text) if names_its_charset(part) => texts.push(text.to_string()),
                PartType::Text(_) => texts.push(decoded_as_a_file(mail, part)?),
                // Programs attach an ini as they would any bytes.
                PartType::Binary(bytes) if has_the_name_of_a_text(part) => texts.push(decoded(bytes, part)?),
                _ => {}
            }
        }
    }
    Ok(texts.join("\n\n"))
}

fn names_its_charset(part: &MessagePart<'_>) -> bool {
    part.content_type().is_some_and(|kind| kind.has_attribute("charset"))
}

fn has_the_name_of_a_text(part: &MessagePart<'_>) -> bool {
    let name = part.attachment_name().unwrap_or_default().to_lowercase();
    name.ends_with(".ini") || name.ends_with(".txt")
}

/// The parser takes a text with no charset for UTF-8, so this starts again from its bytes.
fn decoded_as_a_file(mail: &Message<'_>, part: &MessagePart<'_>) -> anyhow::Result<String> {
    let sent = mail.raw_message.get(part.offset_body as usize..part.offset_end as usize).unwrap_or_default();
    let bytes = match part.encoding {
        Encoding::None => Some(sent.to_vec()),
        Encoding::QuotedPrintable => quoted_printable_decode(sent),
        Encoding::Base64 => base64_decode(sent),
    };
    decoded(&bytes.context("a part of the mail is damaged; save it again")?, part)
}

fn decoded(bytes: &[u8], part: &MessagePart<'_>) -> anyhow::Result<String> {
    let name = chest_text::printable(part.attachment_name().unwrap_or("its text"));
    Ok(chest_text::decode_lines(bytes).with_context(|| name.to_string())?.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    const BASE64: &str = "Content-Transfer-Encoding: base64";

    fn mail(headers: &str, body: &str) -> String {
        format!("From: player@example.org\nSubject: a lock\n{headers}\n\n{body}")
    }

    /// Each part is its headers and its body.
    fn with_parts(parts: &[(&str, &str)]) -> String {
        let parts: String =
            parts.iter().map(|(headers, body)| format!("--cut\n{headers}\n\n{body}\n")).collect();
        mail("Content-Type: multipart/mixed; boundary=cut", &format!("{parts}--cut--\n"))
    }

    fn text(mail: &str) -> String {
        text_of(mail.replace('\n', "\r\n").as_bytes()).unwrap().trim().to_owned()
    }

    #[test]
    fn a_mail_gives_its_text_in_any_encoding_also_when_it_is_forwarded() {
        let mails = [
            mail(
                "Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: quoted-printable",
                "name=3D=D0=94=D0=BE=\n=D0=BC",
            ),
            mail(&format!("Content-Type: text/plain; charset=koi8-r\n{BASE64}"), "bmFtZT3kz80="),
            // UTF-16, with its mark and no charset.
            mail(&format!("Content-Type: text/plain\n{BASE64}"), "//5uAGEAbQBlAD0AFAQ+BDwE"),
        ];
        for mail in mails {
            assert_eq!(text(&mail), "name=Дом");
            assert_eq!(text(&with_parts(&[("Content-Type: message/rfc822", &mail)])), "name=Дом");
        }
    }

    #[test]
    fn an_attached_text_counts_and_a_picture_does_not() {
        let ini = format!("Content-Type: application/octet-stream; name=lock.ini\n{BASE64}");
        let picture = format!("Content-Type: image/png; name=lock.png\n{BASE64}");
        let parts = [
            ("Content-Type: text/plain", "See the file"),
            (&ini, "MDEyMyBBOkIr"),
            (&picture, "iVBORw0KGgo="),
        ];
        assert_eq!(text(&with_parts(&parts)), "See the file\n\n0123 A:B+");
    }

    #[test]
    fn mails_within_mails_have_a_limit() {
        let nested =
            |depth| "Content-Type: message/rfc822\n\n".repeat(depth) + "Subject: a lock\n\n0123 A:B+";
        assert_eq!(text(&nested(MOST_PARTS)), "0123 A:B+");
        assert!(text_of(nested(100_000).as_bytes()).is_err());
    }

    #[test]
    fn html_alone_is_refused() {
        let html = mail("Content-Type: text/html", "0123 A:B+;<s>B:C-</s>");
        assert!(text_of(html.as_bytes()).unwrap_err().to_string().contains("only HTML"));
    }
}
