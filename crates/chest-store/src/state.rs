use std::sync::{Arc, OnceLock};

use chest_db::Build;
use chest_model::Catalogue;
use chest_review::submissions::Submission;
use chest_review::{Context, Glossary, Queue, Snapshots, WorldSnapshot};

/// The database at one moment. What takes time to derive from it is derived once, when first asked for.
#[derive(Debug)]
pub struct State {
    pub build: Arc<Build>,
    pub snapshots: Snapshots,
    pub world: Option<Arc<WorldSnapshot>>,
    pub glossary: Arc<Glossary>,
    submissions: Option<Arc<Vec<Submission>>>,
    queue: OnceLock<Queue>,
    catalogue: OnceLock<Arc<Catalogue>>,
}

impl State {
    pub(crate) fn new(
        build: Arc<Build>,
        snapshots: Snapshots,
        world: Option<Arc<WorldSnapshot>>,
        submissions: Option<Arc<Vec<Submission>>>,
        glossary: Arc<Glossary>,
    ) -> Self {
        Self {
            build,
            snapshots,
            world,
            glossary,
            submissions,
            queue: OnceLock::new(),
            catalogue: OnceLock::new(),
        }
    }

    pub fn context(&self) -> Context<'_> {
        Context::new(&self.build, &self.snapshots, &self.glossary)
            .with_world(self.world.as_deref())
            .with_submissions(self.submissions.as_deref().map_or(&[], Vec::as_slice))
    }

    pub fn queue(&self) -> &Queue {
        self.queue.get_or_init(|| Queue::derive(&self.context()))
    }

    pub fn catalogue(&self) -> &Arc<Catalogue> {
        self.catalogue.get_or_init(|| {
            let pages = self.snapshots.unlockmyloot.as_ref().map(|snapshot| snapshot.pages());
            Catalogue::of(&self.build.database()).with_pages(pages.unwrap_or_default()).into()
        })
    }

    pub(crate) fn is_made_of(&self, other: &Self) -> bool {
        let parts = |state: &Self| {
            let Snapshots { game, unlockmyloot } = &state.snapshots;
            let snapshots = (game.as_ref().map(Arc::as_ptr), unlockmyloot.as_ref().map(Arc::as_ptr));
            (
                Arc::as_ptr(&state.build),
                Arc::as_ptr(&state.glossary),
                snapshots,
                state.world.as_ref().map(Arc::as_ptr),
                state.submissions.as_ref().map(Arc::as_ptr),
            )
        };
        parts(self) == parts(other)
    }
}
