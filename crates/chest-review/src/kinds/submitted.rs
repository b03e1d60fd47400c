//! What players have sent in: `add` for a new lock, `fix` for a near miss, and `chest` or `enrich` for texts.

use std::collections::HashSet;

use chest_db::Built;
use chest_model::{Entry, InGame, json};
use chest_text::fingerprint;

use crate::action::{Action, update};
use crate::submissions::judge::{Judge, Judgement, Sent, with_texts};
use crate::submissions::{News, Submission};
use crate::{Candidate, Choice, Context, Item, Kind, Note, Pick, Role};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    if context.submissions.is_empty() {
        return Vec::new();
    }
    let (judge, mut claimed, mut items) = (Judge::new(context), HashSet::new(), Vec::new());
    for submission in context.submissions {
        let Ok(judgement) = judge.judge(submission) else { continue };
        let item = item(context, submission, &judgement);
        // Accept all takes one for each lock. The others are judged again once that is in.
        let target = judgement
            .ours
            .first()
            .map_or(judgement.meant.key().to_string(), |ours| ours.translated.id.clone());
        let is_second =
            item.has_proposal() && !item.is_settled(context.build) && !claimed.insert((item.kind, target));
        items.push(if is_second { item.by_hand() } else { item });
    }
    items
}

fn item(context: &Context<'_>, submission: &Submission, judgement: &Judgement<'_>) -> Item {
    let Judgement { kind, news, sent, meant, ours, is_name_in_doubt } = judgement;
    let mut candidates: Vec<Candidate> = ours.iter().map(|built| context.candidate(built)).collect();
    if let News::NearMiss { ids, skill, .. } = news {
        let mut game = Entry::new(ids.join(", "), meant.clone());
        game.in_game = Some(InGame { ids: ids.clone(), skill: *skill });
        candidates.push(Candidate { role: Role::Game, entry: game.into() });
    }
    for Sent { entry, counted_from } in sent {
        let role = Role::Submission { counted_from: *counted_from };
        candidates.push(Candidate { role, entry: entry.clone().into() });
    }

    // A verdict holds whatever kind it turns into later, and whoever sends it again.
    let name = fingerprint([json::render(&Submission {
        from: String::new(),
        said: None,
        row: None,
        ..submission.clone()
    })]);
    let note =
        Note::Submitted { from: submission.from.clone(), said: submission.said.clone(), news: news.clone() };
    let mut item = Item::new(*kind, &name, meant.key(), note, candidates);
    item.about = format!("submission-{name}");

    let first = &sent[0].entry;
    let is_sure = match (news, ours.first()) {
        (News::Texts, Some(own)) => {
            item.choices.push(giving(own, first, true));
            if let Some(chest) = context.build.chest_of(&own.translated) {
                item = item.on_chest(chest.id());
            }
            // Our own texts give way in bulk only to one that was put forward as better.
            *kind == Kind::Chest
                || with_texts(&own.translated, first, true) == with_texts(&own.translated, first, false)
        }
        (News::NearMiss { .. }, own) => {
            let corrected = first.with_lock(meant);
            item.choices.push(
                own.map_or_else(|| adding(Pick::Proposal, &corrected), |own| giving(own, &corrected, false)),
            );
            for Sent { entry, counted_from } in sent {
                item.choices.push(adding(counted_from.map_or(Pick::AsSent, Pick::CountedFrom), entry));
            }
            true
        }
        _ => {
            for Sent { entry, counted_from } in sent {
                item.choices.push(adding(counted_from.map_or(Pick::Proposal, Pick::CountedFrom), entry));
            }
            *news == News::Lock
        }
    };
    if is_sure && !is_name_in_doubt && ours.len() < 2 { item } else { item.by_hand() }
}

fn adding(pick: Pick, entry: &Entry) -> Choice {
    let added = entry.clone();
    Choice::new(pick, Some(entry.clone()), Action::settle(move |editor, _| editor.add(added.clone())))
}

fn giving(ours: &Built, sent: &Entry, theirs_win: bool) -> Choice {
    let (seen, texts) = (ours.translated.clone(), sent.clone());
    let give =
        Action::settle(move |editor, _| update(editor, &seen, |entry| with_texts(entry, &texts, theirs_win)));
    Choice::new(
        Pick::Proposal,
        Some(with_texts(&ours.translated, sent, theirs_win).with_lock(sent.lock())),
        give,
    )
}
