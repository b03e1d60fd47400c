//! A solution, a step at a time.

use askama::Template;
use chest_model::{Chest, Skill};
use game_model::{Advice, Counting, Game, Guess};
use lock_key::Lock;
use lock_solver::Fewest;

use super::cards::Card;
use super::context::View;
use super::icons::icon;
use super::markup::{Drawn, Html};
use super::pictures::Scene;
use super::steps::KeyRun;
use super::trouble;
use crate::address::chest_or_lock_query;
use crate::derived::chests_starting_with;
use crate::query::write_pins;
use crate::state::{Aside, ChestOrLock, PACES, Screen, Setup, Walk};
use crate::words::Words;

/// The milliseconds that it takes to read or hear a step, at any pace.
const TIME_TO_LISTEN: u32 = 2400;

#[derive(Template)]
#[template(path = "walk.html")]
struct Page<'a> {
    v: &'a View<'a>,
    t: Words<'a>,
    walk: &'a Walk,
    game: &'a Game<'a>,
    title: &'a str,
    chest: Option<&'a Chest>,
    /// With its starting pins.
    lock: &'a Lock,
    skill: Option<Skill>,
    scene: Scene,
    /// The length of the solution, or why there is none.
    summary: String,
    stage: Stage,
    /// The steps of the plan, and how many are done.
    progress: (usize, usize),
    steps: Html,
    /// Each with its id on the page.
    warnings: Vec<(&'static str, String)>,
    /// What has been guessed about the player, to be saved if they agree.
    guesses: Vec<String>,
    /// The chests that have the pins of a lock that the player entered.
    namesakes: Html,
    can_be_sent: bool,
    removed: Option<String>,
    edit: String,
    shared: String,
}

impl Page<'_> {
    fn is_open(&self) -> bool {
        matches!(self.stage, Stage::Open)
    }
}

enum Stage {
    Step(Html),
    Open,
    NoSolution,
}

#[derive(Template)]
#[template(path = "ask-skill.html")]
struct FirstQuestion<'a> {
    t: Words<'a>,
    title: &'a str,
    asks_skill: bool,
    own_skill: Option<Skill>,
    /// That of someone else's address.
    link_skill: Option<Skill>,
    /// Whether that address is halfway through the lock.
    is_halfway: bool,
}

pub(super) fn title(v: &View<'_>, walk: &Walk, game: Option<&Game<'_>>) -> String {
    let guessed = game.and_then(|game| game.guess().chest);
    match (guessed.or(walk.chest(v.env)), &walk.chest_or_lock) {
        (Some(chest), _) => chest.title(v.t.language).to_owned(),
        (None, ChestOrLock::Own(lock)) => {
            v.t.about("own-lock", write_pins(game.map_or(lock, Game::lock).pins()))
        }
        (None, ChestOrLock::Chest(_)) => String::new(),
    }
}

pub(super) fn draw(v: &View<'_>, walk: &Walk) -> Drawn {
    if walk.is_asking(v.env) {
        return first_question(v, walk);
    }
    let Some(game) = walk.game(v.env) else { return Drawn::default() };
    let title = title(v, walk, Some(&game));
    trouble::draw(v, &title, &walk.play, &game).unwrap_or_else(|| solution(v, &title, walk, &game))
}

fn first_question(v: &View<'_>, walk: &Walk) -> Drawn {
    let title = &title(v, walk, None);
    let (asks_skill, is_foreign) = (walk.is_of_game(v.env), walk.play.aside == Some(Aside::Arrival));
    let page = FirstQuestion {
        t: v.t,
        title,
        asks_skill,
        own_skill: v.profile.skill,
        link_skill: if asks_skill { walk.play.choices.skill } else { None },
        is_halfway: is_foreign && walk.is_begun(),
    };
    Drawn::new(title, page)
}

fn solution(v: &View<'_>, title: &str, walk: &Walk, game: &Game<'_>) -> Drawn {
    let (t, guess, advice) = (v.t, game.guess(), game.advice());
    let lacking_skill = walk.lacking_skill(game, v.env);
    let (steps, done) = if lacking_skill.is_some() { (Vec::new(), 0) } else { game.steps() };
    let lock = &guess.lock;

    let summary = match (lacking_skill, &advice, game.solution()) {
        (Some(skill), ..) => t.about("none-at-skill", t.of("skill", skill)),
        (None, Advice::Unsolvable(error), _) => t.outcome(Err(error)),
        (None, _, Some(solution)) => v.length(Ok(solution), game.choices().fewest),
        (None, _, None) if v.watch.is_some() => t.get("checking-watched"),
        (None, _, None) => t.get("checking"),
    };
    let (stage, speech, keys) = match &advice {
        _ if lacking_skill.is_some() => (Stage::NoSolution, None, Vec::new()),
        Advice::Step(instruction) => {
            let words = v.move_of(instruction.step, instruction.is_swapped).words;
            (Stage::Step(v.large_step(instruction)), Some(words), KeyRun::of(instruction))
        }
        Advice::SelectFirst => {
            (Stage::Step(v.select_first(lock.plates())), Some(t.count("select-plate", 1)), Vec::new())
        }
        Advice::Open => (Stage::Open, Some(t.get("open")), Vec::new()),
        _ => (Stage::NoSolution, None, Vec::new()),
    };

    let mut namesakes = Vec::new();
    if guess.chest.is_none() {
        for chest in chests_starting_with(lock.pins(), v.catalogue) {
            namesakes.push(Card::playable(v, chest).because(t.get("same-pins")));
        }
    }
    let is_new_lock = guess.chest.is_none() && lock.is_standard() && !lock.links().is_empty();
    // A capture asks for no skill. It starts from the default, which nobody has chosen.
    let is_assumed = v.profile.skill.is_none() && guess.skill == Some(Skill::default());
    let is_skill_unknown = is_assumed && walk.play.was_watched();
    let drawn_step = if advice == Advice::SelectFirst { None } else { steps.get(done) };
    let page = Page {
        v,
        t,
        walk,
        game,
        title,
        chest: guess.chest,
        lock,
        skill: if is_skill_unknown { None } else { lacking_skill.or(guess.skill) },
        scene: Scene::new(lock.holes(), &game.sight().pins, drawn_step),
        summary,
        progress: (steps.len(), done),
        steps: v.small_steps_with_sides(&steps, Some(done), guess.is_swapped),
        warnings: if lacking_skill.is_some() { Vec::new() } else { warnings(v, walk, game, &guess) },
        guesses: if matches!(stage, Stage::Open) { guesses(v, walk, game, &guess) } else { Vec::new() },
        namesakes: v.cards(namesakes),
        can_be_sent: is_new_lock && guess.is_sure_of_links && !matches!(stage, Stage::NoSolution),
        stage,
        removed: removed_links(t, &guess),
        edit: v.link(Screen::Setup(Setup { is_linking: true, ..Setup::of(lock) })),
        shared: shared_link(v, &guess),
    };

    let keystrokes: usize = keys.iter().map(|run| run.times).sum();
    let time = TIME_TO_LISTEN + keystrokes as u32 * PACES[v.profile.pace];
    Drawn { speech, tick: if walk.is_running { Some(time) } else { None }, ..Drawn::new(title, page) }
}

fn removed_links(t: Words<'_>, guess: &Guess<'_>) -> Option<String> {
    let chest = guess.chest?;
    t.removed_links(&chest.links_removed(chest.at(guess.skill?)?))
}

/// It names only the lock, and on the site no language.
fn shared_link(v: &View<'_>, guess: &Guess<'_>) -> String {
    let walk = match guess.chest {
        Some(chest) => Walk::of_chest(chest, v.profile),
        None => Walk::new(ChestOrLock::Own(guess.lock.clone()), v.profile),
    };
    let solver = if v.is_review() { v.start_link() } else { v.root.clone() };
    solver + &chest_or_lock_query(&walk).write()
}

fn warnings(v: &View<'_>, walk: &Walk, game: &Game<'_>, guess: &Guess<'_>) -> Vec<(&'static str, String)> {
    let (t, choices, advice) = (v.t, game.choices(), game.advice());
    let mut all = Vec::new();
    if let Some(warning) = doubt_about_lock(v, walk, guess, choices.skill) {
        all.push(("warning", warning));
    }
    if guess.chest.map(Chest::id) != walk.chest(v.env).map(Chest::id) {
        all.push(("other-chest-guessed", t.get("guess-chest")));
    }
    if let ChestOrLock::Own(given) = &walk.chest_or_lock
        && guess.chest.is_none()
        && guess.counting == Counting::OURS
        && guess.lock != *given
    {
        all.push(("links-guessed", t.get("guess-links")));
    }
    if advice == Advice::Open {
        return all;
    }

    if walk.play.was_watched()
        && let Some(other) = game.rival_chest()
    {
        all.push(("rival", t.about("rival-chest", other.title(t.language))));
    }
    if let Some(skill) = guess.skill
        && Some(skill) != choices.skill
    {
        all.push(("skill-guessed", t.about("guess-skill", t.of("skill", skill))));
    }
    if guess.is_swapped != choices.is_swapped {
        all.push(("sides-guessed", t.get("guess-sides")));
    }
    if guess.counting != Counting::OURS {
        all.push(("recounted", t.get("recounted")));
    }
    if matches!(advice, Advice::Step(instruction) if instruction.may_jam) {
        all.push(("may-jam", t.get("may-jam")));
    }
    all
}

fn doubt_about_lock(
    v: &View<'_>,
    walk: &Walk,
    guess: &Guess<'_>,
    chosen_skill: Option<Skill>,
) -> Option<String> {
    let (t, lock) = (v.t, &guess.lock);
    if guess.chest.is_none() {
        if lock.pins().iter().all(|&pin| pin == lock.centre()) {
            return None;
        }
        return Some(t.get(if lock.links().is_empty() { "unlinked" } else { "not-in-database" }));
    }

    match (guess.skill, v.profile.skill) {
        (None, _) => Some(t.get("not-confirmed")),
        // That skill was learnt from the last lock, and the plates show whether it holds.
        _ if walk.play.was_watched() => None,
        (Some(skill), Some(own)) if skill != own && Some(skill) == chosen_skill => {
            Some(t.about("other-skill", t.of("skill", own)))
        }
        _ => None,
    }
}

/// What the lock has shown about the player, and the device has not saved.
fn guesses(v: &View<'_>, walk: &Walk, game: &Game<'_>, guess: &Guess<'_>) -> Vec<String> {
    let mut all = Vec::new();
    if let Some(skill) = guess.skill
        && (Some(skill) != game.choices().skill || (walk.play.was_watched() && guess.is_sure_of_links))
        && Some(skill) != v.profile.skill
    {
        all.push(v.t.about("opened-at-skill", v.t.of("skill", skill)));
    }
    if guess.is_swapped != game.choices().is_swapped && guess.is_swapped != v.profile.is_swapped {
        all.push(v.t.get("opened-swapped"));
    }
    all
}
