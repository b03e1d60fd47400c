//! Submissions in a reader's words.

use chest_review::submissions::{Fate, Fault, News, Receipt};

use crate::words::Words;

impl Words {
    pub(crate) fn submitted(self, from: &str, said: Option<&str>, news: &News) -> String {
        let news = match news {
            News::Lock => self.get("news-lock"),
            News::UnsureLock => self.get("news-unsure"),
            News::UnnamedLock => self.get("news-unnamed"),
            News::NearMiss { ids, skill, mistake } => self.fix_note(ids, *skill, mistake),
            News::Texts => self.get("news-texts"),
        };
        let said = said.map(|said| format!(" “{said}”")).unwrap_or_default();
        format!("{}{said} {news}", self.with("note-submitted", [("from", from.into())]))
    }

    pub(crate) fn fate(self, fate: &Fate) -> String {
        match fate {
            Fate::Queued(kind) => self.with("fate-queued", [("kind", self.of("kind", kind).into())]),
            Fate::Known(id) => self.with("fate-known", [("id", id.into())]),
            Fate::Repeated(from) => self.with("fate-repeated", [("from", from.into())]),
            Fate::Unreadable(fault) => format!("{} {}", self.get("fate-unreadable"), self.fault(fault)),
            Fate::Dropped => self.get("fate-dropped"),
        }
    }

    fn fault(self, fault: &Fault) -> String {
        match fault {
            Fault::NoLinks => self.get("fault-no-links"),
            Fault::NoPins => self.get("fault-no-pins"),
            Fault::CutShort => self.get("fault-cut-short"),
            Fault::MailSource => self.get("fault-mail-source"),
            Fault::Lock(error) => self.lock_error(error),
            Fault::Record(_) => self.get("fault-record"),
            Fault::NotStandard => self.get("refused-not-standard"),
            Fault::Unsolvable => self.get("fault-unsolvable"),
            Fault::Text(fault) => self.text_fault(*fault),
            Fault::NoLock => self.get("fault-no-lock"),
        }
    }

    pub(crate) fn tally(self, receipts: &[Receipt]) -> String {
        let count = |is: fn(&Fate) -> bool| receipts.iter().filter(|receipt| is(&receipt.fate)).count();
        let queued = count(|fate| matches!(fate, Fate::Queued(_)));
        let unreadable = count(|fate| matches!(fate, Fate::Unreadable(_)));
        let known = receipts.len() - queued - unreadable;
        self.with(
            "submit-tally",
            [("queued", queued.into()), ("known", known.into()), ("unreadable", unreadable.into())],
        )
    }
}
