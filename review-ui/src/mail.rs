//! A mail that was saved as a file, whose text is encoded for transport.

use mail_parser::MessageParser;

/// What its reader would see: its text, and then each attachment that is text. `None` if it is no mail.
pub(crate) fn text_of(bytes: &[u8]) -> Option<String> {
    let mail = MessageParser::default().parse(bytes)?;
    let mut texts: Vec<String> = Vec::new();
    for number in 0..mail.text_body_count() {
        texts.extend(mail.body_text(number).map(String::from));
    }
    for attachment in mail.attachments() {
        if let Some(text) = attachment.text_contents() {
            texts.push(text.to_owned());
        }
    }
    Some(texts.join("\n\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mail(headers: &str, body: &str) -> Vec<u8> {
        format!("From: player@example.org\nSubject: a lock\n{headers}\n\n{body}").replace('\n', "\r\n").into()
    }

    #[test]
    fn a_mail_gives_its_text_in_any_encoding() {
        let mails = [
            mail(
                "Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: quoted-printable",
                "name=3D=D0=94=D0=BE=\n=D0=BC",
            ),
            mail(
                "Content-Type: text/plain; charset=koi8-r\nContent-Transfer-Encoding: base64",
                "bmFtZT3kz80=",
            ),
            mail("Content-Type: text/html; charset=utf-8", "<b>name</b>=&#1044;ом"),
        ];
        for mail in mails {
            assert_eq!(text_of(&mail).unwrap().trim(), "name=Дом");
        }
    }

    #[test]
    fn an_attached_text_counts_and_a_picture_does_not() {
        let attached = |kind: &str, base64: &str| {
            format!(
                "--cut\nContent-Type: {kind}\nContent-Disposition: attachment\n\
                 Content-Transfer-Encoding: base64\n\n{base64}\n"
            )
        };
        let parts =
            [attached("application/octet-stream", "MDEyMyBBOkIr"), attached("image/png", "iVBORw0KGgo=")];
        let body = format!("--cut\n\nSee the file\n{}--cut--\n", parts.concat());
        let text = text_of(&mail("Content-Type: multipart/mixed; boundary=cut", &body));
        assert_eq!(text.unwrap(), "See the file\n\n0123 A:B+");
    }
}
