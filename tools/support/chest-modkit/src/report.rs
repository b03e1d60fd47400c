use chest_cli::{counted, say};
use chest_model::{ChestKind, Facts, GameItem, HolderKind};
use chest_store::Store;

use crate::Synced;

/// Prints what a sync has read, and what it has left out.
pub fn report(store: &Store, Synced { game, world, oddities, remarks }: &Synced) {
    say!(Strong: "Read {}", counted(game.locks.len(), "lock", "locks"));
    if let Some(world) = world {
        let count = |has: &dyn Fn(&Facts) -> bool| world.facts.values().filter(|facts| has(facts)).count();
        let of_kind = |kind| count(&|facts| facts.kind == Some(kind));
        say!(
            "{}, {} and {} unused; {} with a position, {} with a key; {}, {} with an exact name",
            counted(of_kind(ChestKind::Chest), "chest", "chests"),
            counted(of_kind(ChestKind::Door), "door", "doors"),
            of_kind(ChestKind::Unused),
            count(&|facts| facts.at.is_some()),
            count(&|facts| !facts.keys.is_empty()),
            counted(world.items.len(), "item", "items"),
            world.items.values().filter(|item| !item.name.is_empty()).count(),
        );
        let is_carried =
            |item: &&GameItem| item.holders.iter().any(|holder| holder.kind == HolderKind::Character);
        say!(
            "{} with a value, {} carried by someone; {}",
            counted(world.items.values().filter(|item| item.value.is_some()).count(), "item", "items"),
            world.items.values().filter(is_carried).count(),
            counted(world.landmarks.len(), "landmark", "landmarks"),
        );
    } else {
        say!("This is the lock script alone, so what is known of the chests stays as it is");
    }
    for oddity in oddities {
        say!(Warning: "{oddity}");
    }
    for remark in remarks {
        say!(Warning: "{remark}");
    }
    for puzzle in chest_model::configurations(&game.locks).values() {
        if store.solutions.of(&puzzle.lock).is_err() {
            say!(Warning: "{} has no solution at the skill {}, and is left out", puzzle.ids.join(", "), puzzle.skill);
        }
    }
}
