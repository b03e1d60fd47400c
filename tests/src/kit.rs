//! A ModKit in a root's folder `kit`, and the things that a game patch does to it.

use std::ops::Range;

use serde_json::json;

use crate::root::Root;

const LOCKS: &str = "kit/LockPickGeneric.as";
const CHESTS: &str = "kit/ChestsLibrary.as";
const DOORS: &str = "kit/TriggerSpaces.as";
const SPOTS: &str = "kit/InteractionSpots.json";

pub struct Kit<'a>(pub &'a Root);

impl<'a> Kit<'a> {
    /// A door, and a chest for each of `owners`, on the lock `OC_Chest_OWNER_Lock`. They stand in a row.
    pub fn of(root: &'a Root, owners: &[(&str, &str)]) -> Self {
        let mut locks = crate::script(&[("OC_Barn_Door_Lock", "42 A:B-")]);
        let (mut chests, mut spots) = (String::new(), Vec::new());
        for (at, (owner, lock)) in owners.iter().enumerate() {
            locks += &crate::script(&[(&format!("OC_Chest_{owner}_Lock"), lock)]);
            chests += &format!(
                "class UIO_{owner}: UIoChestDefault\n{{\n    default AddToInventory(UItFo_Cheese::StaticClass(), {});\n    \
                 default m_Lock = n\"OC_Chest_{owner}_Lock\";\n    default m_LockDifficulty = 2;\n}}\n",
                at + 1
            );
            spots.push(json!({ "name": format!("IO_{owner}"), "location": { "x": 1000 * at, "y": 500 * at, "z": 0 } }));
        }
        root.write(LOCKS, locks);
        root.write(CHESTS, chests);
        root.write(
            DOORS,
            "class UOC_Barn_Door: UDefaultInteractive\n{\n    default m_Lock = n\"OC_Barn_Door_Lock\";\n}\n",
        );
        root.write(SPOTS, json!({ "interactionSpots": spots }).to_string());
        Self(root)
    }

    /// A copy of the real data's four files.
    pub fn real(root: &'a Root) -> Self {
        for (name, folder) in [
            (LOCKS, "Items/GenericItems"),
            (CHESTS, "InteractiveObjects"),
            (DOORS, "InteractiveObjects"),
            (SPOTS, "Map/MainMap"),
        ] {
            let path = crate::data(&format!("game/modkit/Script/{folder}/{}", &name["kit/".len()..]));
            root.write(name, std::fs::read(path).unwrap());
        }
        Self(root)
    }

    fn body_range(script: &str, id: &str) -> Range<usize> {
        let class = script.find(&format!("class U{id}")).unwrap();
        let start = class + script[class..].find('{').unwrap();
        start..start + script[start..].find('}').unwrap()
    }

    /// What stands between the braces of a lock's class.
    pub fn body(&self, id: &str) -> String {
        let script = self.0.read(LOCKS);
        script[Self::body_range(&script, id)].to_owned()
    }

    pub fn set_body(&self, id: &str, body: &str) {
        let mut script = self.0.read(LOCKS);
        script.replace_range(Self::body_range(&script, id), body);
        self.0.write(LOCKS, script);
    }

    /// `lock` is in the gothic notation.
    pub fn set_lock(&self, id: &str, lock: &str) {
        let script = crate::script(&[(id, lock)]);
        self.set_body(id, &script[Self::body_range(&script, id)]);
    }

    /// The chest that has the lock `from` gets the lock `to`.
    pub fn point(&self, from: &str, to: &str) {
        self.0.replace(CHESTS, &format!("n\"{from}\""), &format!("n\"{to}\""));
    }

    pub fn swap_locks(&self, one: &str, other: &str) {
        self.point(one, "Meanwhile");
        self.point(other, one);
        self.point("Meanwhile", other);
    }

    pub fn rename(&self, from: &str, to: &str) {
        self.0.replace(LOCKS, from, to);
        self.point(from, to);
    }

    /// Between two classes, so that what is left is still a script.
    pub fn cut_the_locks_in_half(&self) {
        let script = self.0.read(LOCKS);
        let (middle, _) = script.match_indices("UCLASS()").find(|(at, _)| *at > script.len() / 2).unwrap();
        self.0.write(LOCKS, &script[..middle]);
    }
}
