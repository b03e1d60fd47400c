//! Brings a translator's messages up to date with the gaps, as `msgmerge` would, so that none of their work is lost.

use std::collections::{HashMap, HashSet};

use super::syntax::{Message, quoted};

/// A source that is to be translated.
pub(super) struct Wanted {
    pub(super) source: String,
    /// The context of each place that has this source. There is at least one.
    pub(super) contexts: Vec<String>,
    pub(super) hints: Vec<String>,
}

/// A message for each of `wanted`, with what `earlier` has for it. The rest of `earlier` follows as obsolete.
pub(super) fn update(wanted: &[Wanted], earlier: &[Message]) -> Vec<Message> {
    let mut earlier = Earlier::new(earlier);
    let mut messages = Vec::new();
    for Wanted { source, contexts, hints } in wanted {
        let Some((first, others)) = contexts.split_first() else { continue };
        // One message serves every place, unless the translator has given a place a message of its own.
        let mut own_messages = Vec::new();
        for context in others {
            if let Some(own) = earlier.take(source, Some(context)) {
                own_messages.push((context, own));
            }
        }
        let shared = earlier
            .take(source, Some(first))
            .or_else(|| earlier.take(source, None))
            .or_else(|| own_messages.first().map(|(_, own)| own.clone()))
            .or_else(|| earlier.take_reworded(contexts));
        own_messages.insert(0, (first, shared.unwrap_or_default()));

        for (context, kept) in own_messages {
            let (context, source, hints) = (Some(context.clone()), source.clone(), hints.clone());
            messages.push(Message { context, source, hints, is_obsolete: false, ..kept });
        }
    }
    messages.extend(earlier.left_over());
    messages
}

/// The earlier messages that a translator has worked on.
struct Earlier<'a> {
    messages: Vec<&'a Message>,
    by_source: HashMap<&'a str, Vec<usize>>,
    by_context: HashMap<&'a str, usize>,
    taken: HashSet<usize>,
    /// Those that live on as a fuzzy message.
    reworded: HashSet<usize>,
}

impl<'a> Earlier<'a> {
    fn new(all: &'a [Message]) -> Self {
        let has_work = |message: &&Message| !message.text().is_empty() || !message.comments.is_empty();
        let mut messages: Vec<&Message> = all.iter().filter(has_work).collect();
        messages.sort_by_key(|message| message.is_obsolete);

        let (mut by_source, mut by_context) = (HashMap::<_, Vec<usize>>::new(), HashMap::new());
        for (at, message) in messages.iter().enumerate() {
            if message.plural_source.is_some() {
                continue;
            }
            by_source.entry(message.source.as_str()).or_default().push(at);
            if let Some(context) = &message.context {
                by_context.entry(context.as_str()).or_insert(at);
            }
        }
        Self { messages, by_source, by_context, taken: HashSet::new(), reworded: HashSet::new() }
    }

    /// The message with this source and this context, or with `None` any context.
    fn take(&mut self, source: &str, context: Option<&String>) -> Option<Message> {
        for &at in self.by_source.get(source)? {
            let message = self.messages[at];
            let fits = context.is_none() || message.context.as_ref() == context;
            if fits && self.taken.insert(at) {
                return Some(message.clone());
            }
        }
        None
    }

    /// The message that one of these places had under another source, marked as fuzzy.
    fn take_reworded(&mut self, contexts: &[String]) -> Option<Message> {
        let at = *contexts.iter().find_map(|context| self.by_context.get(context.as_str()))?;
        self.reworded.insert(at);

        let mut message = self.messages[at].clone();
        if message.text().is_empty() {
            return Some(message);
        }
        if !message.is_fuzzy() || message.previous.is_empty() {
            message.previous = vec![format!("msgid {}", quoted(&message.source))];
        }
        if !message.is_fuzzy() {
            message.flags.insert(0, "fuzzy".to_owned());
        }
        Some(message)
    }

    fn left_over(&self) -> Vec<Message> {
        let mut obsolete = Vec::new();
        for (at, &message) in self.messages.iter().enumerate() {
            if !self.taken.contains(&at) && !self.reworded.contains(&at) {
                obsolete.push(Message { is_obsolete: true, hints: Vec::new(), ..message.clone() });
            }
        }
        obsolete
    }
}
