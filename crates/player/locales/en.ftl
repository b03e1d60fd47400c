## The frame

language-name = English
site = Gothic locks
site-about = Enter the pins of any lock in Gothic 1 Remake, and open it step by step at your skill.
menu = Language and theme
nav-locks = Chests
nav-map = Map
nav-progress = Progress
nav-review = Review the database
theme-auto = Auto
theme-light = Light
theme-dark = Dark
not-found = There is no such page or chest.
unofficial = An unofficial fan work. It is not made, endorsed or supported by THQ Nordic.
credits = Credits
credits-game = The game and its locks are made by Alkimia Interactive, and belong to THQ Nordic and its licensors.
credits-modkit = The chests' figures come from the game's ModKit, which is under THQ Nordic's modding policy:
credits-players = The players
credits-community = The game's players gather locks, names and tags in the community's database:
credits-unlockmyloot = Some names and descriptions are by the authors of this catalogue, and under its licence:
needs-script = Entering pins needs JavaScript. Every known chest has its solutions without it:
load-failed = The solver could not be loaded. Check the connection, and reload.
offline-ready = Ready for offline.
offline-not-ready = Not yet kept for offline.
not-saved = This browser refuses to save. Copy your progress from its page before you leave.
server-gone = The server does not answer. Is review-db still running?
link-damaged = This link is damaged, or its chest is gone. Enter the pins instead.
back = Back
next = Next
cancel = Cancel
edit = Edit
copy = Copy
copied = Copied.
share = Share

## Locks

plate = Plate { $n }
plates = Plates
holes = Holes in a plate
pins = Pins
links = Links
link-none = no link
link-same = same way
link-opposite = opposite way
link-count = Links: { $n }
links-removed = This skill takes away: { $what }.
skill = Skill
your-skill = Lockpicking skill
skill-untrained = Untrained
skill-trained = Trained
skill-master = Master
ask-skill = What is your lockpicking skill?
ask-skill-why = Each skill meets a different lock. Your answer is remembered.
link-whose = Where does your lock stand?
link-skill = This link was made for: { $what }.
link-start = At its start
link-halfway = The link is from the middle of a solution. The buttons above start from the first step.
link-mine = It is my own link: go on from there
returning = You left this lock halfway. Does it still stand like this?
returning-yes = Yes, go on from here
returning-start = No, it is at its start
returning-other = No: enter the pins
other-skill = This solution is for another skill than yours ({ $what }). Choose yours, or it will jam.
none-at-skill = { $what }: this lock has no solution at this skill.
keys = { $n ->
    [one] { $n } keystroke
   *[other] { $n } keystrokes
  }
presses = { $n ->
    [one] { $n } press
   *[other] { $n } presses
  }
steps = { $n ->
    [one] { $n } step
   *[other] { $n } steps
  }
already-open = Already open: every pin is in the centre.
no-combination = No solution: no presses centre all the pins at once. Check the pins and the links.
blocked = No solution: in any order, a pin hits the end of its plate. Check the pins and the links.
too-many-states = This lock has over { $n } states, which is the solver's limit. Use fewer plates or holes.
own-lock = Lock { $what }
unconfirmed = unconfirmed
not-confirmed = Not confirmed by the game: the skill is unknown, and a link may be wrong.

## Entering pins

enter-pins = Enter your pins
pins-about = Tap the hole that each pin is in. Plate 1 is the nearest. Three or four pins are usually enough.
fitting = { $n ->
    [one] { $n } chest fits
   *[other] { $n } chests fit
  }
which-one = Which one? These chests have the same pins.
which-counting = Which one? That depends on the end that you counted from.
choose-one = Which one? Choose your chest from the list.
no-chest-fits = No known chest has this lock.
nearly-fits = Nothing fits exactly. Is it one of these?
fits-reversed = With the plates counted from the other end
fits-mirrored = With the holes counted from the other end
fits-both = With plates and holes counted from the other end
fits-pin-off = If pin { $n } is different
fits-links = The links fit, and the pins differ
fits-other-links = The pins fit, and the links differ
fits-other-count = With another number of plates
fits-so-far = Fits all that you have found: solve it from here
same-lock = Still at this lock? Solve it from these pins
same-pins = This chest has the same pins, with other links
counting = How we count
counting-about = Plate 1 is the nearest to you, and hole 1 is on the left. A lock opens with every pin in hole 4.
holes-count = Holes are counted from 1 to { $n }.
pin-missing = Set the pin of plate { $n } first.
continue = Go on: { $what }
find = Search or paste
enter-links = Link the plates
unknown-lock = Not here? Find its links with me
matrix-about = A row is the plate that you press, and a column one that moves with it. Tap for + (the same way), and again for − (the opposite way).
solve = Solve
clear = Clear
random = A random lock
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
setup-keys = Digits enter pins · Backspace takes one back · W S choose a plate · A D move its pin · Enter solves · Esc clears · Ctrl+K searches · Ctrl+V pastes

## A solution

solution = Solution
step-of = Step { $n } of { $all }
step-left = Plate { $n } left
step-right = Plate { $n } right
times = { $n ->
    [one] once
   *[other] { $n } times
  }
left = Left
right = Right
open = The lock is open.
next-chest = Next chest
run = Go on by itself
recounted = You counted from the other end. In these steps plate 1 is the nearest, and hole 1 is on the left.
unlinked = No links are set, and nearly every lock in the game has some. Enter them first.
not-in-database = This lock is not in the database, so the solution is only as right as your links.
edit-lock = Edit the lock
copy-link = Copy link
codes = Codes for other sites
code-gothic = Plain text, for a chat
code-dotted = For gothic-lockpick
code-byte-array = For unlockmyloot.com
code-json = JSON, for programs
hands = Controls and voice
fewest-keys = Fewest keystrokes
fewest-presses = Fewest presses
fewest-about = A press slides a plate. Keystrokes also count going from plate to plate.
keyboard = Keyboard
controller = Controller
swap = Swap left and right
swapped = Left and right are swapped.
swap-back = Swap back
speak = Speak the steps
awake = Keep the screen on
pace = Pace when it goes on by itself, from slow to fast
walk-keys = Space next · Backspace back · W S A D repeat a slip · Esc or a digit starts the next chest

## When it goes wrong

trouble = Something went wrong
trouble-title = What do you see?
jammed-about = The last press moved nothing
differs = The lock looks different
differs-about = Other pins, or another plate is selected
way-out = Put the plates back
way-out-about = This cannot jam, and costs no pick
way-out-wait = Wait five seconds: after a break the game drops keys.
way-out-reset = Press R, the game’s reset, and wait two seconds. It costs no pick.
way-out-select = Press S ×{ $n }. That selects plate 1, the nearest.
way-out-done = Done
leaving-costs = Stay at the lock: leaving it after a jam is reported to cost a pick.
pick-title = Is the pick still whole?
entry-title = Where are the pins now?
entry-about = Check each row against the game, and tap any pin that differs.
entry-pictures = Or is it one of these?
entry-repeat = Or repeat your keys
entry-done = They stand like this
selected-about = Which plate is selected? The game tints it blue.
selected-missing = Say which plate is selected first.
select-plate = Select plate { $n }
other-lock = Not this lock? Press R, and enter its pins
look-title = Which picture is your lock now?
look-about = The next press depends on it. The digits are the holes, from plate 1.
look-open-title = Has the lock opened?
look-open-about = If it has, tap the picture with every pin in the centre. If not, tap the one that matches.
identify-title = Which of these are you at?
identify-about = Look closely, as this saves you a jam. Plate 1 is the one nearest to you, and hole 1 is at its left end, by the notch. If you cannot tell, enter the pins.
look-none = None: enter the pins
checking = After these steps I will ask how the lock stands.
checking-watched = These presses will show me more about the lock.
may-jam = This one press may jam. No safe press would tell me which lock this is.
rival-chest = “{ $what }” starts with the same pins. The plates will show which it is.
guess-skill = The plates slide as at the skill “{ $what }”. I go by that for this lock.
guess-sides = Left and right seem to be the other way round. The keys allow for that, for this lock.
guess-chest = Your pins fit this chest, and not the one that you chose.
guess-links = The plates show that a link was wrong. I go by the corrected lock.
opened-at-skill = This lock opened at the skill “{ $what }”.
opened-swapped = It opened with left and right the other way round.
keep = Remember
kept = Remembered for the next chests.
jammed = It jammed
still-shut = It is still shut
broke = My pick broke
resume = Back to the steps
solve-here = Solve from here
plate-up = The plate behind
plate-down = The plate in front
press-jams = That press jams on plate { $n }.
broke-about = A break puts the pins back only for an untrained player.
broke-not = My pick is whole

## Seeing the lock

see-picture = Picture
see-window = Watch my game
see-camera = Camera
watching-window = Watching your game
watching-camera = The camera is on
watch-stop = Stop
watch-mute = Mute
watch-unmute = Speak
watch-float = Show over the game
watch-waiting = Start picking a lock in the game. No picture leaves this device.
watch-black = The picture is black. Set the game to borderless window, or stop and share the whole screen. You can also go on by hand.
watch-aim = Point the camera at the lock, so that it is upright and fills the dashed frame. No picture leaves this device.
watch-reset = No known lock starts like this. Press R to put the plates back. If I still do not name the chest, select another plate, and we will find its links.
watch-wizard = I see what slides, so you need to tell me only of a jam.
doubt-black = The picture is black.
doubt-no-lock = I see no lock. It should be upright, sharp and large, with all its plates in view.
doubt-cut = The lock is cut off. Leave some room around it.
doubt-unclear = Some holes are not clear. Move the pointer off the lock, avoid glare, and hold still.
doubt-upside-down = The lock is upside down. Turn the picture.
doubt-several = I see more than one lock. Show me only the game.
read-pins = Read from the picture: { $what }.
read-selected = Plate { $n } is selected.
read-correct = Correct
read-no-chest = No known lock starts like this. If you have moved a plate, press R and take another picture.
read-not-sure = I could not read that picture.
unseen-window-refused = No window was shared. Try again and choose the game, or go on by hand. If you were not asked, allow screen recording for this browser.
unseen-window-missing = That window could not be shared. Try the whole screen, or go on by hand.
unseen-camera-refused = The camera is not allowed. Allow it for this site in the browser’s settings, or go on by hand.
unseen-camera-missing = No camera could be started. Close any app that uses it and try again, or go on by hand.
unseen-ended = I can no longer see the game. Start watching again, or go on by hand from here.
unseen-file = This browser cannot open that file as a picture. Use PNG, JPEG or WebP.
unseen-reader = The reader of pictures did not load. It needs a connection the first time. Try again, or go on by hand.
unseen-floating = The small window did not open. The steps are still shown here.

## The wizard

wizard = Finding the links
wizard-about = A plate may drag others along: those are its links. Choose each plate that is named, press it once, and tell me what else moved.
wizard-start = Help me find them
wizard-known = Plates known: { $n } of { $all }
wizard-jams-left = { $n ->
    [one] The next jam breaks the pick
   *[other] The pick breaks within { $n } jams
  }
wizard-prepare = First make room. This cannot jam.
wizard-press = Press once, and watch.
wizard-risk = Risk of a jam: { $n }%.
wizard-mark = Plate { $n } should now be blue. Mark what slid with it or against it, until the rows match your lock.
wizard-pressed = You press this
slid-same = With
slid-opposite = Against
wizard-moved = It looks so
wizard-undo = Correct the last answer
wizard-keys = A plate's digit marks it: with, against, or still · Enter answers · Backspace corrects the last answer
wizard-correcting = Do not press again. What happened when you made this press?
wizard-not-pressed = I have not pressed it yet
wizard-which-plate = Press S ×{ $n }. Which plate is blue then, as you have been counting them?
wizard-recheck = An earlier answer was wrong
wizard-retry = Check again
wizard-unsolvable = With these links the lock cannot open, so one of the answers was wrong.
wizard-done = Every link is known.
wizard-stuck = By your answers, the other plates can never move. So a jam was probably a slip, and the lock is not known yet.
wizard-contradiction = This answer does not explain why plate { $n } jammed before. Correct it if it was wrong.
wizard-impossible-jam = No pin was at the end of its plate, so that press could not jam. Check the pins.
wizard-impossible-move = Plate { $n } was at its end, and could not slide that way. Check your answer and the pins.

## Chests

search = A name, a place, pins or a link
chests = { $n ->
    [one] { $n } lock
   *[other] { $n } locks
  }
some-words = No chest has all those words. These have most of them.
nothing-found = That is no lock, and no chest has such a name.
lock-damaged = That looks like a lock, but part of it is wrong or cut off.
only-pins = Only pins, with no links yet
region-about = { $what }: every locked chest and door in Gothic 1 Remake, with its solutions.
chest-about = How to pick the lock of “{ $what }” (pins { $pins }) in Gothic 1 Remake, at every skill.
play = Step by step
tier = Tier { $n }
door = Door
unused = The game defines this lock, but puts it on nothing.
key = Key
loot = Loot
where = Where it is
picture = Picture { $n }
source = Source: { $what }
other-names = Other names
moves-legend = Each step is a plate, a direction, and how many times. Plate 1 is the nearest.

## Sending

add-lock = Add this lock to the database
send-lock = Send this lock
suggest-name = Suggest a better name
name-it = What is it, and where?
open-issue = Open an issue
send-about = Nothing is sent by itself. Give this text to whoever keeps the site.

## The map and progress

any-region = All regions
any-tier = Any tier
any-loot = Any loot
north = N
zoom-in = Zoom in
zoom-out = Zoom out
opened = Opened
opened-of = { $n } of { $all } opened
regions = Regions
recent = Recent
own-locks = Your own locks
shut-here = Not yet opened near here
shut-near = Not yet opened near “{ $what }”
progress-about = Your progress stays in this browser, and Safari deletes it after a week without a visit. A home-screen app keeps its own. Copy it here and paste it there, or export a file.
copy-progress = Copy my progress
paste-progress = Paste progress here
export = Export
import = Import
imported = That progress was added to yours.
import-failed = That is no progress from this site. Nothing was changed.
forget = Forget all
forget-sure = Forget every opened chest and own lock on this device?

## The guide

lock-cut-off = That code is cut off. Copy the whole of it again.
unknown-link = That is an unknown link. Type the name or the pins instead.
no-such-chest = No such chest: { $what }.
similar-ids = These only have similar ids.
nothing-passes = No chest passes these filters.
fit-elsewhere = { $n } more in other regions
ore = { $what } ore
worth-left = { $what } left
opened-count = { $n } opened
worth-in-ore = Worth in ore
filters = Filters and order
one-item = One item
unopened-only = Not yet opened
any-sort = Order
sort-fit = Best fit first
sort-name = By name
sort-worth = Richest first
sort-distance = Nearest first
sort-keys = Quickest to open
any-here = Where am I?
i-am-at = I am at: { $what }
i-am-here = I am here
from-you = from where you are: { $what }
say-where = Say where you are: choose a landmark above, or tick the chest that you opened last.
landmarks = Landmarks
as-list = As a list
metres = { $what } m
cluster = Locks here: { $what }. Zoom in
outside-view = Out of view: { $what }
map-legend = Tap a number to zoom in, and a dot to see it. Triangles are on a higher or a lower floor. Doors are blue, opened locks green and keys purple. The blue ring is you.
map-keys = Tab goes through the marks · Enter opens one · Arrows pan · + and - zoom
round-plan = Plan a round
round-next = Next on your round
round-done = The round is done
round-length = Left: { $n } m as the crow flies
round-skip = Skip it
round-end = End the round
round-end-sure = End this round? The chests that you opened stay ticked.
holder-character = Carried by
holder-chest = Found in:
holder-corpse = Found on:
holder-unknown = It is not known who has it or where it lies.
unplaced = { $n } more with no known place
way-from-you = { $what } from you
usually = usually: { $what }
who-has-it = Who has it
in-chests = In locked chests: { $n }
list-and-filter = Sort and filter them
it-opens = It opens
item-about = { $what } in Gothic 1 Remake: its value, and the chests and people that have it.
