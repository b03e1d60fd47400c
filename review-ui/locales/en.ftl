## The JSON routes

lacking-skill = { $what }: the database has no solution at this skill. The lock shown is for another.

## The frame

to-content = Skip to the content
nav-overview = Overview
nav-queue = Queue
nav-translations = Translations
nav-history = History
nav-locks = Locks
nav-solve = Solver
theme-auto = Use the system's theme
theme-light = Use the light theme
theme-dark = Use the dark theme
notice-saved = Saved.
notice-unchanged = Nothing had changed, so nothing was saved.
notice-undone = Taken back.
last-verdict = Last verdict:
undo = Undo
previous = Back
all = All
save = Save
filter = Filter
reload = Try again

## Locks

lock = Lock
pins-from-zero = Pins, 0 to 6

## The overview and the queue

waiting = { $n ->
    [one] { $n } item waits for a verdict
   *[other] { $n } items wait for a verdict
  }
entries = { $n ->
    [one] { $n } entry, solved and replayed.
   *[other] { $n } entries, each solved and replayed.
  }
rejected = Records left out until their file is mended: { $n }
rejected-missing = It lacks its pins or its links. Add them.
rejected-placeholder = The pins are all zero, which is a placeholder. Enter the real ones.
rejected-twice = A field is given twice, differently. Keep the right one.
rejected-split = This line looks like more of the one before. Join it to the { $key }= line.
start = Start reviewing
accept-all = Accept all…
accept-these = { $n ->
    [one] Accept { $n } proposal
   *[other] Accept all { $n } proposals
  }
bulk-about = They are saved as one verdict, so one undo takes them all back.
bulk-passed-over = Not kept:
bulk-left = With no proposal, and staying in the queue: { $n }.
skipped = That was the last item. Still waiting for a verdict: { $n }.
queue-done = The queue is empty. Rebuild to bring your verdicts into chests.json.
queue-none-here = No item fits this filter.
coverage = The game's locks in the database
coverage-unsynced = Only accepted locks are counted. Run sync-game to compare with the whole game.
region = Region
languages = Languages
kind-dedup = Duplicates
kind-orphan = Orphan
kind-changed = Changed
kind-unsolvable = Unsolvable
kind-enrich = Enrich
kind-conflict = Conflict
kind-add = New lock
kind-game = Game lock
kind-fix = Fix
kind-unknown = Unknown
kind-text = Text
kind-chest = Chest
kind-retired = Retired
about-dedup = Several entries have one lock
about-orphan = A decision matches nothing any more
about-changed = The ini changed under a decision
about-unsolvable = A lock cannot be opened as recorded
about-enrich = unlockmyloot or a player has texts that we lack
about-conflict = unlockmyloot has other pins for our links
about-add = unlockmyloot or a player has a lock that we lack
about-game = The game's list has a new or changed lock
about-fix = An entry is nearly a lock of the game
about-unknown = An entry is like no lock of the game
about-text = A name, description or tag looks wrong
about-chest = A chest's entries disagree, or its name is junk or shared
about-retired = The game no longer has an accepted lock
unnamed = Chests that still need a real name: { $n }

## Why an item is in the queue

note-dedup = { $n } entries have the same pins and links.
note-orphan = Nothing matches these decisions any more: { $decisions }.
note-nearest = Accepting moves them to the nearest lock ({ $cause }).
note-changed = The ini's record has changed since it was overridden. Accept to take the change in, or reject to keep yours.
note-unsolvable = This lock has no solution, so it is left out. Correct its pins or links, or drop it.
note-enrich = unlockmyloot has the same lock, with texts that we lack: { $places }.
note-conflict = unlockmyloot has the same links with other pins.
note-add = unlockmyloot has this lock, and we do not.
note-game-new = { $id } is new in the game's list. Accepting gives it an entry for each skill.
note-game-changed = { $id } has changed in the game's list since it was accepted.
note-fix = This is no lock of the game. It is likely { $ids }, { $skill } ({ $cause }).
note-unknown = This is no lock of the game, and is close to none. Keep it or drop it.
note-spellings = One tag has several spellings: { $spellings }.
note-sample = This is from a sample page, not from the real site.
note-baseline = Overrides that do not say what they replaced: { $overrides }. Records under them that differ: { $records }. Accept to note what the ini says now, so that whatever changes from now on is queued.
note-departed = A record has left this curated lock, and is now a second entry. Say which lock is right, or that they are different chests.
note-game-facts = The lock of { $id } is as accepted, and there are new facts or names for it.
note-retired = The game no longer has { $id }. Accepting takes its entries out. Its texts stay in the decisions, in case it returns.
note-reworded = The text was “{ $was }” when it was translated. Check these languages: { $languages }.
trouble-disagree = Its entries say things that the chest does not. The other names stay findable as aliases.
trouble-junk = Its name does not say which chest it is.
trouble-shared = Another chest has the same name.
trouble-twin = Another chest has or had the same lock, so the entries' texts may be either's. Take those that fit this one.
trouble-skill-note = Its name ends in a note on skill, though a chest has one name at every skill.
side-ours = The game agrees with us.
side-theirs = The game agrees with them.
side-both = The game has both.
side-neither = The game has neither.
side-unknown = Run sync-game to see who is right.
orphaned-override = an override
orphaned-translations = translations
orphaned-drop = a drop
orphaned-correction = a correction
orphaned-not-duplicates = “not duplicates”
mistake-none = the same pins and links
mistake-near = near: { $differences }
mistake-reversed = other-pins: the links are the same, and the pins were typed in reverse
mistake-shifted = other-pins: the links are the same, and every pin is off by one
mistake-other-pins = other-pins: the links are the same, and the pins may have been noted halfway through picking
difference-pin = pin { $plate } is { $recorded } and should be { $right }
difference-missing = { $link } is missing
difference-extra = { $link } should not be there
difference-sign = { $recorded } should be { $right }
check-glossary-missing = The source has “{ $found }”, so this should have “{ $expected }”.
check-wrong-form = “{ $found }” should be “{ $expected }”.
check-for-editing = Edit the text, as the grammar may change with it.
check-unchanged = The text was left untranslated.
check-wrong-script = The text is in the wrong script for its language.
check-wrong-language = The text seems to be in another language ({ $found }).
check-numbers = The numbers are [{ $found }], and the source has [{ $expected }].
check-encoding = Some characters are broken, as by a wrong encoding.
check-length = The text has { $found } characters, and its source { $expected }.
check-digits-only = The name is only digits.
check-editor-note = The name holds an editor's note.
check-stray-quotes = There are stray quotes.

## An item

verdict-accept = Accept
verdict-reject = Reject
verdict-distinct = Not duplicates
verdict-correct = Correct the lock
verdict-drop = Drop the lock
verdict-forget = Delete the decisions
verdict-skip = Skip
verdict-dismiss = { dismiss }
verdict-split = Review them one by one
discard-typed = This does not save what you have typed. Go on?
drop-replaced = If it is dropped, an entry made from the game's list replaces it, and the chest keeps its texts.
clash-saved = Saved meanwhile:
clash-keep = Keep that
chest-texts = The name, description, tags and pictures belong to this chest, and reach its entries at every skill.
chest-twins = Two chests have this lock, and each has its own texts. Follow a chest's link to edit them.
notice-without-skill = Saved. The note on skill was taken off the name, as a chest has one name at every skill.
notice-only-skill = Nothing was saved. A chest has one name at every skill, so the note on skill was taken off.
notice-left-chest = Saved. With that lock this entry is on no chest, so the texts on this page are now its own. The chest keeps the ones that it had.
note-renamed = The object that had { $from } now has { $to }. Its texts stay with it, and its old id still leads to it.
note-other-object = { $id } is now on an object with another name, in another place. Is it the same chest?
pick-same-chest = The same chest, moved
pick-another-chest = Another chest; retire the old one
refused-outdated = Your snapshot of the game is older than the facts that are accepted, and would take a patch back. Sync first, with sync-game.
refused-orphans = So many orphans at once ({ $n }) more often mean that the ini is cut off. Check that it is whole, or run: review-db accept orphan --force
refused-no-other-chest = Nothing was moved. Choose another chest to move it to.
refused-alias = “{ $alias }” has no letters, so a search for it would be taken for pins. Nothing was saved.
field-former-ids = Former ids
field-earlier-locks = Earlier locks
rebuild-chests = The same entries. Chests and items that differ: { $n }.
chest-entries = Entries
note-swapped = The object that had { $from } now has { $to }, which another chest had. Accepting changes that chest too. The texts stay with their objects.
chest-entries-about = Open one that has a record to correct its lock or to drop it. The chest keeps its texts either way.
chest-earlier-lock = Before a patch
chest-aliases-about = Search finds the chest by these too. Change a line, add one, or delete it.
chest-move = Move a text to another chest
chest-move-about = A name or a description moves in all its languages. The other chest's name stays as one of its other names.
chest-move-what = What
chest-move-to = To the chest
chest-move-do = Move
role-chest = The chest
dismiss = Dismiss
choices = Ways to accept
proposed = proposed
bulk-typed = You have typed on one of these items, and Accept all does not save that. Go on?
pick-move = Move to the nearest lock
pick-curated = The curated lock is right
pick-ini = The ini's new lock is right
pick-keep = Keep
pick-ours = Keep the pins of { $n }
pick-theirs = Give { $n } their pins
pick-both = Keep both locks
role-ini = The ini, line { $n }
role-override = Edited earlier
role-addition = Added earlier
role-derived = Made from the game's list
role-ini-before = The ini, before
role-ini-now = The ini, now
role-orphan = The orphaned decision
role-sample = A sample page
role-game = The game
role-game-before = The game, as accepted
result = Result
take-all = Take all
take-one = Take this from { $n }
taken-from = from
source = Source: { $source }
field-name = Name
field-desc = Description
field-tags = Tags
one-a-line = One a line
field-id = Id
field-img = Pictures
picture-add = Add a picture
picture-about = It is made small, loses its metadata, and is kept in db/pictures/. To take one off, delete its line under “Pictures”.
refused-no-picture = That file is no picture that can be read. Save it as JPEG, PNG, WebP or BMP, and upload it again.
refused-large-picture = That picture is over the limit of { $n } MiB, or has too many pixels. Make it smaller, and upload it again.
field-pos = Pins
field-pins = Pins
field-rules = Links
field-lock = Lock
field-ids = In the game
field-skill = Skill
field-kind = Object
field-tier = Tier
field-keys = Keys
field-loot = Loot
field-at = Place
field-aliases = Other names
field-holders = Found in
object-chest = Chest
object-door = Door
object-unused = None: the game does not use this lock
key-control = Ctrl
item-keys = Keys: A accept · C correct · R reject · D drop · S skip · B back · U undo · 1–9 take a candidate · E edit · Esc leave a field · Ctrl+Enter accept from a field
drop-entry = Drop this entry
show-lock = Show the lock
add-title = Add this lock to the database
add-about = Give it a name in one language at least. An empty id is made from the name.
add-known = The database has this lock already:

## History and rebuilding

history-about = Undo takes back the newest verdict, as many times as you like.
history-empty = No verdict has been made yet.
history-more = Show all, with { $n } more
act-accept = Accepted
act-reject = Rejected
act-distinct = Not duplicates
act-drop = Dropped
act-correct = Corrected
act-edit = Edited
act-add = Added
act-bootstrap = Bootstrapped
act-import = Imported
act-approve = Approved
act-dismiss = Dismissed
act-finalize = Finalized
act-other = Decided
rebuild = Rebuild
rebuild-done = chests.json is rebuilt
rebuild-preview = What a rebuild would change
rebuild-same = No change.
rebuild-counts = { $added } added, { $removed } removed, { $changed } changed.
rebuild-more = And { $n } more. A rebuild lists them all in { $report }.
change-added = added
change-removed = removed
change-changed = changed
change-corrected = corrected
change-dropped = dropped
change-undropped = no longer dropped
change-translated = translation
change-staged = staged translation
change-seen = seen, and left as it is
change-unknown = by a later release, and cannot be undone
rebuild-facts = The same entries, with other facts or in another order.
rebuild-refused = A rebuild would be refused.

## Translations

staged = { $n ->
    [one] { $n } staged translation
   *[other] { $n } staged translations
  }
staged-none = Run translate-gaps --export, translate the files, and bring them in with translate-gaps --import.
staged-stale = Its source has changed or gone. Discard it, and export again.
staged-filled = Its gap has since been filled with “{ $text }”, which stays. Discard this text, or put it in on the entry’s page.
staged-text = Your translation
staged-emptied = The text is empty, so nothing was saved. Type a translation, or discard it.
staged-ready = ready
staged-approved = approved
approve = Approve
discard = Discard
use-fix = Use the fix
finalize = Finalize the ready ones: { $n }

## Tags and submissions

note-region-tags = These tags only repeat the region, { $region }, by which its chests are found anyway: { $tags }. Accepting takes them off those chests.
note-glossary-spelling = The glossary has “{ $right }” for these spellings: { $tags }.
tags-about = Tick some tags, then give them one name or delete them. That changes every chest and entry, as one verdict.
tags-proposals = The queue has proposals.
tags-to = The new tag
tags-rename = Rename or merge
tags-delete = Delete everywhere
tags-none-here = No tag fits this filter.
tags-hidden = Also ticked, and not in the list below:
tags-none = Tick at least one tag and, unless you delete it, type the new one.
nav-submit = Players' submissions
submit-about = Paste what players have sent: texts from the site, ini blocks, links and chat messages, as many as you like.
submit-from = Source
submit-send = Put in the queue
submit-tally = { $queued } queued, { $known } known, { $unreadable } unreadable
note-submitted = Sent by a player ({ $from }).
news-lock = The lock is new.
news-unsure = The lock is new, and nothing says whether its pins count from 0 or from 1. Ask the player, or choose.
news-texts = We have the lock, but not these texts.
role-submission = As it was sent
role-counted-from = Pins counted from { $n }
pick-counted-from = Add it, with pins counted from { $n }
pick-as-sent = Add it as it was sent
fate-queued = Queued: { $kind }.
fate-known = Already known, as { $id }.
fate-repeated = Already known: it was sent before ({ $from }).
fate-dropped = Already known: you dropped this lock.
fate-unreadable = Unreadable.
fault-no-lock = There is no lock in it.
fault-no-links = It has no links. Ask the player for them.
fault-no-pins = It has no pins. Ask the player for them.
fault-record = Its pins or links are given twice, or over two lines. Put each on one line.
fault-cut-short = Its links seem to be cut off, or to go on in another line. Put them all on one line, with no comma at the end.
fault-mail-source = It was copied from a mail's source. Copy the text as the mail program shows it, or give review-db submit the saved .eml file.
news-unnamed = The lock is new. Its name is missing or only a guess, so check it or type one.
fault-unsolvable = This lock has no solution, and is like none of the game's. Ask the player to check it.

## Refusals

failure-title = That did not work
failure-typed = What the form held
not-found = There is no such page or entry.
busy = Every solver is busy. Try again in a moment.
store-failed = { $detail }
store-loss = { $file } would lose { $lost } of the { $of } locks, and no decision accounts for that. Check that the ini and the decisions are whole, or run build-db --force.
store-damaged = { $file } is damaged at line { $line }, column { $column }. Restore it, or replace it with build-db --force.
store-json = { $file }: line { $line }, column { $column }: { $problem }. Mend the file there, or restore it from version control.
store-changed = { $file } was changed by something else just now, so nothing was saved. Try again.
store-edited-since = The last verdict cannot be undone, because its row in “{ $section }” of { $file } has been edited since. Put that row back first.
refused-changed = This has already changed, perhaps in another tab or by a second click, so nothing more was saved. Look at it again.
refused-not-applicable = That verdict does not apply here.
refused-same-lock = The lock is as it was. Change a pin or a link in the result first.
refused-open = Every pin is in the centre, so this lock is open already. Set the pins as the game shows them.
refused-texts = A correction saves only the lock, and you have edited texts too. Accept saves both.
refused-from-game = This entry is made from the game's list, so only its texts can change.
refused-not-standard = The database holds only locks with 7 holes and links of one step.
refused-id = The id “{ $id }” is empty or belongs to another entry. Choose another.
refused-known = The database already has this lock, as “{ $id }”.
refused-unsolvable = The lock was not saved.
refused-clash = A field that you edited has already changed elsewhere, so nothing was saved. Both values are shown: save again to keep yours.
refused-other-texts = With that lock it belongs to another chest, whose texts you have not seen. Save the lock alone first, then edit them.
refused-no-name = It would have no name. Give it one in some language.
refused-too-long = It is over the limit of { $n } characters. Shorten it.
refused-line-break = It has a line break. Write it on one line.
refused-control = It has the invisible control character { $code }. Retype it.
refused-too-large = The form is over the limit of { $n } MiB. Shorten its texts.
bad-lock = That is not a lock: { $detail }.
bad-notation = That is not a lock in any known notation.
bad-plate-count = A lock has 2 to 8 plates, and this has { $n }.
bad-pin = The pin of plate { $plate } must be from { $first } to { $last }.
bad-pins = Write one digit for each plate, like 040615.
bad-no-sign = The link { $link } needs a + or a -.
bad-self-link = { $link } links a plate to itself. Remove it.
bad-contradiction = The link { $link } is given both ways. Keep one.
bad-plate = A link names plate { $plate }, which the lock does not have.
bad-rules = The links make no sense at “{ $near }”. Write them like A:B+,C-;D:E-
