//! The controls above the list and the map: the filters, the order, and where the player is.

use askama::Template;
use chest_model::{Category, Chest, distinct, sorted_by};
use chest_text::sort_key;

use super::context::View;
use super::markup::{Html, html};
use crate::environment::region_of;
use crate::state::{Browse, Filter, Sort, Wanted};
use crate::words::Words;

#[derive(Template)]
#[template(path = "filters.html")]
struct Controls<'a> {
    t: Words<'a>,
    menus: Vec<Menu>,
    is_unopened_only: bool,
}

/// A `select`, whose choice is sent as `event`.
struct Menu {
    event: &'static str,
    /// The label of choosing nothing.
    any: String,
    chosen: String,
    /// Each with its heading, which may be empty.
    groups: Vec<(String, Vec<Choice>)>,
}

struct Choice {
    value: String,
    label: String,
}

fn choice(value: &str, label: &str) -> Choice {
    Choice { value: value.to_owned(), label: label.to_owned() }
}

impl<'a> View<'a> {
    /// `list` is given for the list, which also has an order. A menu with nothing to choose is left out.
    pub(super) fn filters(&self, filter: &Filter, list: Option<&Browse>) -> Html {
        let mut menus = vec![self.region_menu(filter), self.loot_menu(filter), self.tier_menu(filter)];
        if let Some(browse) = list {
            menus.push(self.sort_menu(browse));
        }
        menus.push(self.here_menu());
        for menu in &mut menus {
            menu.groups.retain(|(_, choices)| !choices.is_empty());
        }
        menus.retain(|menu| !menu.groups.is_empty());
        html(Controls { t: self.t, menus, is_unopened_only: filter.is_unopened_only })
    }

    /// Each filter offers only what the others leave something of, and what is chosen already.
    fn left_by(&self, others: Filter) -> Vec<&'a Chest> {
        others.chests(self.env, self.profile)
    }

    fn in_order(&self, choices: Vec<Choice>) -> Vec<Choice> {
        sorted_by(choices, |choice| sort_key(&choice.label, self.t.language))
    }

    fn menu(&self, event: &'static str, chosen: Option<&str>, choices: Vec<Choice>) -> Menu {
        let (any, chosen) = (self.t.of("any", event), chosen.unwrap_or_default().to_owned());
        Menu { event, any, chosen, groups: vec![(String::new(), choices)] }
    }

    fn region_menu(&self, filter: &Filter) -> Menu {
        let left = self.left_by(Filter { region: None, ..filter.clone() });
        let regions = distinct(left.into_iter().map(region_of).chain(filter.region));
        let choices = regions.iter().map(|region| choice(region.name(), region.title(self.t.language)));
        self.menu("region", filter.region.map(|region| region.name()), self.in_order(choices.collect()))
    }

    fn tier_menu(&self, filter: &Filter) -> Menu {
        let left = self.left_by(Filter { tier: None, ..filter.clone() });
        let tiers = distinct(left.iter().filter_map(|chest| chest.facts().tier).chain(filter.tier));
        let choices =
            tiers.iter().map(|&tier| choice(&tier.to_string(), &self.t.count("tier", usize::from(tier))));
        self.menu("tier", filter.tier.map(|tier| tier.to_string()).as_deref(), choices.collect())
    }

    fn loot_menu(&self, filter: &Filter) -> Menu {
        let language = self.t.language;
        let mut ids: Vec<&str> = Vec::new();
        for chest in self.left_by(Filter { loot: None, ..filter.clone() }) {
            ids.extend(chest.facts().loot.iter().map(|loot| loot.item.as_str()));
        }
        if let Some(Wanted::Item(id)) = &filter.loot {
            ids.push(id);
        }
        let ids = distinct(ids);

        let mut categories = Vec::new();
        for category in Category::ALL {
            let is_of_it =
                |id: &&str| self.catalogue.item(id).is_some_and(|item| item.category() == Some(category));
            if ids.iter().any(is_of_it) || filter.loot == Some(Wanted::Category(category)) {
                categories.push(choice(category.name(), category.title(language)));
            }
        }
        let items = ids.iter().map(|id| choice(id, self.catalogue.item_name(id, language))).collect();
        let mut menu = self.menu("loot", filter.loot.as_ref().map(Wanted::name), categories);
        menu.groups.push((self.t.get("one-item"), self.in_order(items)));
        menu
    }

    fn sort_menu(&self, browse: &Browse) -> Menu {
        let mut sorts = Vec::new();
        if self.catalogue.items().values().any(|item| item.value.is_some()) {
            sorts.push(Sort::Worth);
        }
        if self.env.has_map() {
            sorts.push(Sort::Distance);
        }
        sorts.push(Sort::Keys);
        if browse.is_searching() {
            sorts.push(Sort::Name);
        }

        let choices = sorts.iter().map(|sort| choice(sort.name(), &self.t.of("sort", sort.name())));
        let any = self.t.get(if browse.is_searching() { "sort-fit" } else { "sort-name" });
        Menu { any, ..self.menu("sort", browse.sort.map(Sort::name), choices.collect()) }
    }

    /// The landmarks, after the chest that the player is at, if it is one.
    fn here_menu(&self) -> Menu {
        let (landmarks, language) = (self.catalogue.landmarks(), self.t.language);
        let mut present = Vec::new();
        if let Some(here) = self.here {
            present.push(choice(here.id, &self.t.about("i-am-at", here.title)));
        }
        let others = landmarks.iter().filter(|landmark| self.here.is_none_or(|here| here.id != landmark.id));
        let others = others.map(|landmark| choice(&landmark.id, landmark.title(language))).collect();

        let mut menu = self.menu("here", self.here.map(|here| here.id), present);
        menu.groups.push((self.t.get("landmarks"), self.in_order(others)));
        menu
    }
}
