//! Sorting. The standard sort is compiled anew for each use, at 2 KB of the site's download each, so all uses share one.

use std::cmp::Ordering;

#[inline(never)]
fn places(count: usize, order: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&a, &b| order(a, b));
    places
}

/// Equal items keep their order.
pub fn sorted_by<T, K: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut all: Vec<(K, Option<T>)> = items.into_iter().map(|item| (key(&item), Some(item))).collect();
    let places = places(all.len(), &|a, b| all[a].0.cmp(&all[b].0));
    places.into_iter().filter_map(|at| all[at].1.take()).collect()
}

/// In order, and each once.
pub fn distinct<T: Ord + Clone>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut all = sorted_by(items, T::clone);
    all.dedup();
    all
}
