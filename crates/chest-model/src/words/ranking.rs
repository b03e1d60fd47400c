//! Ranking the chests against a question in words.
//!
//! A chest scores for each term that it has, more for a rare term and for a weighty field. It scores again for the one
//! of its texts that reads most like the whole question, so that a name counts for more than scattered tags.

use std::cmp::Reverse;

use super::index::{FIELDS, Field, Index, IndexedChest, Text};
use super::question::{Question, Term};
use crate::order::sorted_by;

/// The share of the score that the best single text can add.
const PHRASE: f32 = 0.6;
/// What two terms add for standing side by side in a text, as a share of the commoner one's rarity.
const SIDE_BY_SIDE: f32 = 0.5;
/// What a term adds for each further field that has it: what several people say of a chest is likely what it is.
const REPEATED: f32 = 0.12;
/// What is left of a chest's score when a door is asked for, and the other way round.
const OTHER_KIND: f32 = 0.6;
/// The number in a game id is seldom the floor or the count that a player means.
const NUMBER_IN_ID: f32 = 0.5;
/// A chest that lacks some of the terms is listed if it has this share of the best score.
const LEAST_SHARE: f32 = 0.7;
/// The share that it needs when the best chest has them all.
const LEAST_SHARE_OF_FULL: f32 = 0.85;

pub(crate) struct Ranked {
    /// Its place in the catalogue.
    pub(crate) chest: usize,
    pub(crate) has_every_term: bool,
    score: f32,
}

/// The best first.
pub(crate) fn rank(index: &Index, question: &Question) -> Vec<Ranked> {
    // For each term, how well each chest answers it.
    let answers: Vec<Vec<f32>> = question.terms.iter().map(|term| answers_to(term, index)).collect();
    let rarities: Vec<f32> = answers.iter().map(|answers| rarity(answers)).collect();
    let phrases: Vec<f32> =
        index.texts.iter().map(|text| phrase_score(text, &question.terms, &rarities)).collect();
    let asks_only_for_a_kind = question.terms.iter().all(|term| term.kind.is_some());

    let mut ranked = Vec::new();
    for (place, chest) in index.chests.iter().enumerate() {
        let (mut score, mut has_every_term, mut has_telling_term) = (0.0, true, false);
        for ((term, answers), rarity) in question.terms.iter().zip(&answers).zip(&rarities) {
            let has_it = answers[place] > 0.0;
            score += answers[place] * rarity;
            has_every_term &= has_it;
            has_telling_term |= has_it && (term.kind.is_none() || asks_only_for_a_kind);
        }
        if !has_telling_term {
            continue;
        }

        let best_phrase = chest.texts.iter().map(|&(text, field)| phrases[text] * field.weight().min(1.0));
        score += PHRASE * best_phrase.fold(0.0, f32::max);
        if question.kind.is_some() && chest.kind.is_some() && question.kind != chest.kind {
            score *= OTHER_KIND;
        }
        ranked.push(Ranked { chest: place, has_every_term, score });
    }

    // No score is negative, so their bits are in their order.
    ranked = sorted_by(ranked, |chest| Reverse(chest.score.to_bits()));
    let least = ranked
        .first()
        .map_or(0.0, |best| best.score * if best.has_every_term { LEAST_SHARE_OF_FULL } else { LEAST_SHARE });
    ranked.retain(|chest| chest.has_every_term || chest.score >= least);
    ranked
}

/// How well each chest answers `term`, by the best word in the weightiest field.
fn answers_to(term: &Term, index: &Index) -> Vec<f32> {
    let by_text: Vec<f32> = index.texts.iter().map(|text| likeness_in(text, term)).collect();

    let answer = |chest: &IndexedChest| {
        // A chest is a chest, whatever its texts say.
        if term.kind.is_some() && term.kind == chest.kind {
            return Field::GameId.weight();
        }
        let weight = |field: Field| match field {
            Field::GameId if term.is_number => NUMBER_IN_ID,
            _ => field.weight(),
        };
        let mut by_field = [0.0_f32; FIELDS];
        for &(text, field) in &chest.texts {
            by_field[field as usize] = by_field[field as usize].max(by_text[text] * weight(field));
        }
        let best = by_field.into_iter().fold(0.0, f32::max);
        best + REPEATED * (by_field.iter().sum::<f32>() - best)
    };
    index.chests.iter().map(answer).collect()
}

/// That of its best word.
fn likeness_in(text: &Text, term: &Term) -> f32 {
    text.words.iter().map(|&word| term.likeness[word]).fold(0.0, f32::max)
}

/// A term that few chests answer says more.
fn rarity(answers: &[f32]) -> f32 {
    let answering: f32 = answers.iter().map(|answer| answer.min(1.0)).sum();
    (1.0 + answers.len() as f32 / answering.max(1.0)).ln()
}

/// How much `text` reads like the question: it has its terms, side by side, and little else.
fn phrase_score(text: &Text, terms: &[Term], rarities: &[f32]) -> f32 {
    let (mut score, mut terms_found) = (0.0, 0);
    for (term, rarity) in terms.iter().zip(rarities) {
        let likeness = likeness_in(text, term);
        score += likeness * rarity;
        terms_found += usize::from(likeness > 0.0);
    }
    if terms_found == 0 {
        return 0.0;
    }

    for (pair, rarities) in terms.windows(2).zip(rarities.windows(2)) {
        let are_these =
            |first: usize, second: usize| pair[0].likeness[first] * pair[1].likeness[second] > 0.0;
        if text.neighbours.iter().any(|&[a, b]| are_these(a, b) || are_these(b, a)) {
            score += SIDE_BY_SIDE * rarities[0].min(rarities[1]);
        }
    }
    let share_of_text = (terms_found as f32 / text.words.len() as f32).min(1.0);
    score * (0.7 + 0.3 * share_of_text)
}
