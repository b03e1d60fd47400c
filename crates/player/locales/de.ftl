# Model-labelled.

## The frame

language-name = Deutsch
site = Gothic-Schlösser
site-about = Gib die Stifte eines Schlosses aus Gothic 1 Remake ein und öffne es Schritt für Schritt auf deiner Stufe.
menu = Sprache und Design
nav-locks = Truhen
nav-map = Karte
nav-progress = Fortschritt
nav-review = Datenbank prüfen
theme-auto = Auto
theme-light = Hell
theme-dark = Dunkel
not-found = Diese Seite oder Truhe gibt es nicht.
unofficial = Ein inoffizielles Fanprojekt. Es stammt nicht von THQ Nordic und wird von THQ Nordic weder gebilligt noch unterstützt.
credits = Quellen
credits-game = Das Spiel und seine Schlösser stammen von Alkimia Interactive und gehören THQ Nordic und dessen Lizenzgebern.
credits-modkit = Die Angaben zu den Truhen stammen aus dem ModKit des Spiels, für das die Modding-Richtlinie von THQ Nordic gilt:
credits-players = Die Spieler
credits-community = Die Spieler sammeln Schlösser, Namen und Schlagwörter in der Datenbank der Community:
credits-unlockmyloot = Einige Namen und Beschreibungen stammen von den Autoren dieses Katalogs und stehen unter dessen Lizenz:
needs-script = Die Eingabe der Stifte braucht JavaScript. Die Lösungen aller bekannten Truhen gibt es auch ohne:
load-failed = Der Löser ließ sich nicht laden. Prüfe die Verbindung und lade neu.
offline-ready = Bereit für offline.
offline-not-ready = Noch nicht für offline gespeichert.
not-saved = Dieser Browser speichert nichts. Kopiere deinen Fortschritt von seiner Seite, bevor du gehst.
server-gone = Der Server antwortet nicht. Läuft review-db noch?
link-damaged = Dieser Link ist beschädigt, oder seine Truhe gibt es nicht mehr. Gib stattdessen die Stifte ein.
back = Zurück
next = Weiter
cancel = Abbrechen
edit = Bearbeiten
copy = Kopieren
copied = Kopiert.
share = Teilen

## Locks

plate = Platte { $n }
plates = Platten
holes = Löcher je Platte
pins = Stifte
links = Kopplungen
link-none = keine Kopplung
link-same = gleichläufig
link-opposite = gegenläufig
link-count = Kopplungen: { $n }
links-removed = Diese Stufe entfernt: { $what }.
skill = Stufe
your-skill = Schlösser knacken
skill-untrained = Ungeübt
skill-trained = Geübt
skill-master = Meister
ask-skill = Wie gut knackst du Schlösser?
ask-skill-why = Auf jeder Stufe ist das Schloss anders. Deine Antwort wird gespeichert.
link-whose = Wie steht dein Schloss?
link-skill = Dieser Link ist gemacht für: { $what }.
link-start = Am Anfang
link-halfway = Der Link stammt aus der Mitte einer Lösung. Die Knöpfe oben beginnen beim ersten Schritt.
link-mine = Es ist mein Link: dort weitermachen
returning = Du hast dieses Schloss halb gelöst. Steht es noch so?
returning-yes = Ja, von hier weiter
returning-start = Nein, es steht am Anfang
returning-other = Nein: Stifte eingeben
other-skill = Diese Lösung gilt nicht für deine Stufe ({ $what }). Wähle deine, sonst klemmt es.
none-at-skill = { $what }: Auf dieser Stufe hat das Schloss keine Lösung.
keys = { $n ->
    [one] { $n } Eingabe
   *[other] { $n } Eingaben
  }
presses = { $n ->
    [one] { $n } Zug
   *[other] { $n } Züge
  }
steps = { $n ->
    [one] { $n } Schritt
   *[other] { $n } Schritte
  }
already-open = Schon offen: Alle Stifte stehen in der Mitte.
no-combination = Keine Lösung: Keine Zugfolge zentriert alle Stifte zugleich. Prüfe Stifte und Kopplungen.
blocked = Keine Lösung: In jeder Reihenfolge stößt ein Stift an. Prüfe Stifte und Kopplungen.
too-many-states = Dieses Schloss hat über { $n } Zustände, mehr schafft der Löser nicht. Nimm weniger Platten oder Löcher.
own-lock = Schloss { $what }
unconfirmed = unbestätigt
not-confirmed = Nicht vom Spiel bestätigt: Die Stufe ist unbekannt, und eine Kopplung kann falsch sein.

## Entering pins

enter-pins = Gib deine Stifte ein
pins-about = Tippe auf das Loch, in dem der Stift steckt. Platte 1 ist die vorderste. Meist reichen drei oder vier Stifte.
fitting = { $n ->
    [one] { $n } Truhe passt
   *[other] { $n } Truhen passen
  }
which-one = Welche? Diese Truhen haben dieselben Stifte.
which-counting = Welche? Das hängt davon ab, von wo du gezählt hast.
choose-one = Welche? Wähle deine Truhe aus der Liste.
no-chest-fits = Keine bekannte Truhe hat dieses Schloss.
nearly-fits = Nichts passt genau. Ist es eine von diesen?
fits-reversed = Mit den Platten vom anderen Ende gezählt
fits-mirrored = Mit den Löchern vom anderen Ende gezählt
fits-both = Mit Platten und Löchern vom anderen Ende gezählt
fits-pin-off = Wenn Stift { $n } anders steht
fits-links = Die Kopplungen passen, die Stifte nicht
fits-other-links = Die Stifte passen, die Kopplungen nicht
fits-other-count = Mit einer anderen Zahl von Platten
fits-so-far = Passt zu allem Gefundenen: von hier lösen
same-lock = Noch an diesem Schloss? Von diesen Stiften lösen
same-pins = Diese Truhe hat dieselben Stifte, aber andere Kopplungen
counting = So zählen wir
counting-about = Platte 1 ist dir am nächsten, Loch 1 ist links. Das Schloss öffnet sich, wenn jeder Stift in Loch 4 steckt.
holes-count = Die Löcher zählen von 1 bis { $n }.
pin-missing = Setze zuerst den Stift von Platte { $n }.
continue = Weiter: { $what }
find = Suchen oder einfügen
enter-links = Kopplungen eingeben
unknown-lock = Nicht dabei? Kopplungen gemeinsam finden
matrix-about = Eine Zeile ist die Platte, die du drückst, eine Spalte die, die mitgeht. Tippe für + (gleichläufig) und noch einmal für − (gegenläufig).
solve = Lösen
clear = Leeren
random = Ein Zufallsschloss
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
setup-keys = Ziffern setzen Stifte · Rücktaste nimmt einen zurück · W S wählen eine Platte · A D bewegen ihren Stift · Enter löst · Esc leert · Strg+K sucht · Strg+V fügt ein

## A solution

solution = Lösung
step-of = Schritt { $n } von { $all }
step-left = Platte { $n } links
step-right = Platte { $n } rechts
times = { $n ->
    [one] einmal
   *[other] { $n } Mal
  }
left = Links
right = Rechts
open = Das Schloss ist offen.
next-chest = Nächste Truhe
run = Von selbst weiter
recounted = Du hast vom anderen Ende gezählt. In diesen Schritten ist Platte 1 die vorderste und Loch 1 links.
unlinked = Es sind keine Kopplungen gesetzt, aber fast jedes Schloss im Spiel hat welche. Gib sie zuerst ein.
not-in-database = Dieses Schloss ist nicht in der Datenbank. Die Lösung stimmt nur, wenn deine Kopplungen stimmen.
edit-lock = Schloss ändern
copy-link = Link kopieren
codes = Codes für andere Seiten
code-gothic = Klartext, für einen Chat
code-dotted = Für gothic-lockpick
code-byte-array = Für unlockmyloot.com
code-json = JSON, für Programme
hands = Steuerung und Stimme
fewest-keys = Wenigste Eingaben
fewest-presses = Wenigste Züge
fewest-about = Ein Zug schiebt eine Platte. Eingaben zählen auch den Wechsel der Platte mit.
keyboard = Tastatur
controller = Controller
swap = Links und rechts tauschen
swapped = Links und rechts sind vertauscht.
swap-back = Zurücktauschen
speak = Schritte vorlesen
awake = Bildschirm anlassen
pace = Tempo, wenn es von selbst weitergeht, von langsam bis schnell
walk-keys = Leertaste weiter · Rücktaste zurück · W S A D wiederholen einen Fehlgriff · Esc oder eine Ziffer beginnt die nächste Truhe

## Seeing the lock

see-picture = Bild
see-window = Spiel mitlesen
see-camera = Kamera
watching-window = Dein Spiel wird mitgelesen
watching-camera = Die Kamera ist an
watch-stop = Stopp
watch-mute = Ton aus
watch-unmute = Ton an
watch-float = Über dem Spiel zeigen
watch-waiting = Beginne im Spiel, ein Schloss zu knacken. Kein Bild verlässt dieses Gerät.
watch-black = Das Bild ist schwarz. Stelle das Spiel auf randloses Fenster, oder stoppe und teile den ganzen Bildschirm. Du kannst auch von Hand weitermachen.
watch-aim = Richte die Kamera so auf das Schloss, dass es aufrecht steht und den gestrichelten Rahmen füllt. Kein Bild verlässt dieses Gerät.
watch-reset = Kein bekanntes Schloss beginnt so. Drücke R, um die Platten zurückzusetzen. Nenne ich die Truhe dann noch nicht, wähle eine andere Platte, und wir finden die Kopplungen.
watch-wizard = Ich sehe, was sich bewegt. Sag mir nur, wenn es klemmt.
doubt-black = Das Bild ist schwarz.
doubt-no-lock = Ich sehe kein Schloss. Es sollte aufrecht, scharf und groß sein, mit allen Platten im Bild.
doubt-cut = Das Schloss ist abgeschnitten. Lass etwas Platz darum.
doubt-unclear = Einige Löcher sind nicht klar zu sehen. Nimm den Mauszeiger vom Schloss, vermeide Spiegelungen und halte still.
doubt-upside-down = Das Schloss steht auf dem Kopf. Drehe das Bild.
doubt-several = Ich sehe mehr als ein Schloss. Zeig mir nur das Spiel.
read-pins = Aus dem Bild gelesen: { $what }.
read-selected = Platte { $n } ist gewählt.
read-correct = Ändern
read-no-chest = Kein bekanntes Schloss beginnt so. Hast du eine Platte bewegt, drücke R und mach ein neues Bild.
read-not-sure = Dieses Bild konnte ich nicht lesen.
unseen-window-refused = Es wurde kein Fenster geteilt. Versuche es erneut und wähle das Spiel, oder mach von Hand weiter. Wurdest du nicht gefragt, erlaube diesem Browser die Bildschirmaufnahme.
unseen-window-missing = Dieses Fenster ließ sich nicht teilen. Versuche den ganzen Bildschirm, oder mach von Hand weiter.
unseen-camera-refused = Die Kamera ist nicht erlaubt. Erlaube sie in den Browser-Einstellungen für diese Seite, oder mach von Hand weiter.
unseen-camera-missing = Keine Kamera ließ sich starten. Schließe Apps, die sie nutzen, und versuche es erneut, oder mach von Hand weiter.
unseen-ended = Ich sehe das Spiel nicht mehr. Starte das Mitlesen neu, oder mach von hier aus von Hand weiter.
unseen-file = Dieser Browser kann die Datei nicht als Bild öffnen. Nimm PNG, JPEG oder WebP.
unseen-reader = Die Bilderkennung wurde nicht geladen. Beim ersten Mal braucht sie eine Verbindung. Versuche es erneut, oder mach von Hand weiter.
unseen-floating = Das kleine Fenster ging nicht auf. Die Schritte stehen weiter hier.

## When it goes wrong

trouble = Etwas ging schief
trouble-title = Was siehst du?
jammed-about = Der letzte Zug hat nichts bewegt
differs = Das Schloss sieht anders aus
differs-about = Andere Stifte, oder eine andere Platte ist gewählt
way-out = Platten zurücksetzen
way-out-about = Das klemmt nie und kostet keinen Dietrich
way-out-wait = Warte fünf Sekunden: Nach einem Bruch nimmt das Spiel keine Tasten an.
way-out-reset = Drücke R zum Zurücksetzen und warte zwei Sekunden. Das kostet keinen Dietrich.
way-out-select = Drücke S ×{ $n }. Das wählt Platte 1, die vorderste.
way-out-done = Erledigt
leaving-costs = Bleib am Schloss: Es nach einem Klemmen zu verlassen, soll einen Dietrich kosten.
pick-title = Ist der Dietrich noch heil?
entry-title = Wo stehen die Stifte jetzt?
entry-about = Vergleiche jede Reihe mit dem Spiel und tippe an, was abweicht.
entry-pictures = Oder ist es eines davon?
entry-repeat = Oder wiederhole deine Tasten
entry-done = So stehen sie
selected-about = Welche Platte ist gewählt? Das Spiel färbt sie blau.
selected-missing = Sag zuerst, welche Platte gewählt ist.
select-plate = Wähle Platte { $n }
other-lock = Ein anderes Schloss? Drücke R und gib die Stifte ein
look-title = Welches Bild zeigt jetzt dein Schloss?
look-about = Davon hängt der nächste Zug ab. Die Ziffern sind die Löcher, ab Platte 1.
look-open-title = Ist das Schloss aufgegangen?
look-open-about = Wenn ja, tippe auf das Bild mit allen Stiften in der Mitte. Wenn nicht, tippe auf das passende.
identify-title = Vor welchem davon stehst du?
identify-about = Sieh genau hin, das erspart dir ein Klemmen. Platte 1 ist dir am nächsten, und Loch 1 liegt an ihrem linken Ende, bei der Kerbe. Wenn du es nicht weißt, gib die Stifte ein.
look-none = Keines: Stifte eingeben
checking = Nach diesen Schritten frage ich, wie das Schloss steht.
checking-watched = Diese Züge verraten mir mehr über das Schloss.
may-jam = Dieser eine Zug kann klemmen. Kein sicherer Zug würde mir verraten, welches Schloss das ist.
rival-chest = „{ $what }“ beginnt mit denselben Stiften. Die Platten werden zeigen, welches es ist.
guess-skill = Die Platten gleiten wie auf Stufe „{ $what }“. Für dieses Schloss nehme ich die.
guess-sides = Links und rechts scheinen vertauscht. Für dieses Schloss berücksichtigen die Tasten das.
guess-chest = Deine Stifte passen zu dieser Truhe, nicht zur gewählten.
guess-links = Die Platten zeigen, dass eine Kopplung falsch war. Ich nehme das berichtigte Schloss.
opened-at-skill = Dieses Schloss ging auf Stufe „{ $what }“ auf.
opened-swapped = Es ging mit vertauschten Seiten auf.
keep = Merken
kept = Für die nächsten Truhen gemerkt.
jammed = Es klemmt
still-shut = Noch zu
broke = Dietrich gebrochen
resume = Zurück zu den Schritten
solve-here = Von hier lösen
plate-up = Platte dahinter
plate-down = Platte davor
press-jams = Der Zug klemmt an Platte { $n }.
broke-about = Ein Bruch setzt die Stifte nur bei Ungeübten zurück.
broke-not = Mein Dietrich ist heil

## The wizard

wizard = Kopplungen finden
wizard-about = Eine Platte kann andere mitziehen: Das sind ihre Kopplungen. Wähle die genannte Platte, drücke einmal und sag, was sich noch bewegt hat.
wizard-start = Beim Finden helfen
wizard-known = Bekannte Platten: { $n } von { $all }
wizard-jams-left = { $n ->
    [one] Das nächste Klemmen bricht den Dietrich
   *[other] Dietrich bricht spätestens beim { $n }. Klemmen
  }
wizard-prepare = Schaffe zuerst Platz. Das klemmt nicht.
wizard-press = Drücke einmal und schau hin.
wizard-risk = Klemmrisiko: { $n } %.
wizard-mark = Platte { $n } sollte jetzt blau sein. Markiere, was mit oder gegen sie glitt, bis die Reihen stimmen.
wizard-pressed = Diese drückst du
slid-same = Mit
slid-opposite = Gegen
wizard-moved = Passt so
wizard-undo = Letzte Antwort berichtigen
wizard-keys = Die Ziffer einer Platte markiert sie: mit, gegen oder still · Enter antwortet · Rücktaste berichtigt die letzte Antwort
wizard-correcting = Drücke nicht noch einmal. Was geschah bei diesem Zug?
wizard-not-pressed = Ich habe noch nicht gedrückt
wizard-which-plate = Drücke S ×{ $n }. Welche Platte ist dann blau, nach deiner Zählung?
wizard-recheck = Eine frühere Antwort war falsch
wizard-retry = Noch einmal prüfen
wizard-unsolvable = Mit diesen Kopplungen geht das Schloss nicht auf, also war eine Antwort falsch.
wizard-done = Alle Kopplungen sind bekannt.
wizard-stuck = Nach deinen Antworten bewegen sich die übrigen Platten nie. Ein Klemmen war wohl ein Fehlgriff, und das Schloss ist noch nicht bekannt.
wizard-contradiction = Diese Antwort erklärt nicht, warum Platte { $n } zuvor klemmte. Berichtige sie, falls sie falsch war.
wizard-impossible-jam = Kein Stift stand am Rand, der Zug konnte also nicht klemmen. Prüfe die Stifte.
wizard-impossible-move = Platte { $n } stand am Rand und konnte nicht dorthin gleiten. Prüfe Antwort und Stifte.

## Chests

search = Name, Ort, Stifte oder Link
chests = { $n ->
    [one] { $n } Schloss
   *[other] { $n } Schlösser
  }
some-words = Keine Truhe hat alle diese Wörter. Diese haben die meisten.
nothing-found = Das ist kein Schloss, und keine Truhe heißt so.
lock-damaged = Das sieht nach einem Schloss aus, aber ein Teil ist falsch oder fehlt.
only-pins = Nur Stifte, noch ohne Kopplungen
region-about = { $what }: alle verschlossenen Truhen und Türen in Gothic 1 Remake, mit Lösungen.
chest-about = So knackst du „{ $what }“ (Stifte { $pins }) in Gothic 1 Remake, auf jeder Stufe.
play = Schritt für Schritt
tier = Grad { $n }
door = Tür
unused = Das Spiel kennt dieses Schloss, verwendet es aber nirgends.
key = Schlüssel
loot = Beute
where = Wo es ist
picture = Bild { $n }
source = Quelle: { $what }
other-names = Andere Namen
moves-legend = Jeder Schritt nennt Platte, Richtung und Anzahl. Platte 1 ist die vorderste.

## Sending

add-lock = Schloss in die Datenbank aufnehmen
send-lock = Dieses Schloss einsenden
suggest-name = Besseren Namen vorschlagen
name-it = Was ist es, und wo?
open-issue = Issue eröffnen
send-about = Nichts wird von selbst gesendet. Gib diesen Text an die Betreuer der Seite.

## The map and progress

any-region = Alle Gebiete
any-tier = Jeder Grad
any-loot = Jede Beute
north = N
zoom-in = Vergrößern
zoom-out = Verkleinern
opened = Geöffnet
opened-of = { $n } von { $all } geöffnet
regions = Gebiete
recent = Zuletzt
own-locks = Deine eigenen Schlösser
shut-here = In der Nähe noch ungeöffnet
shut-near = Noch ungeöffnet bei „{ $what }“
progress-about = Dein Fortschritt bleibt in diesem Browser, und Safari löscht ihn nach einer Woche ohne Besuch. Eine App auf dem Home-Bildschirm hat ihren eigenen. Kopiere ihn hier und füge ihn dort ein, oder exportiere eine Datei.
copy-progress = Fortschritt kopieren
paste-progress = Fortschritt hier einfügen
export = Export
import = Import
imported = Der Fortschritt wurde zu deinem hinzugefügt.
import-failed = Das ist kein Fortschritt von dieser Seite. Nichts wurde geändert.
forget = Alles vergessen
forget-sure = Alle geöffneten Truhen und eigenen Schlösser auf diesem Gerät vergessen?

## The guide

lock-cut-off = Der Code ist abgeschnitten. Kopiere ihn noch einmal ganz.
unknown-link = Dieser Link ist unbekannt. Gib stattdessen den Namen oder die Stifte ein.
no-such-chest = Diese Truhe gibt es nicht: { $what }.
similar-ids = Diese haben nur ähnliche Kennungen.
nothing-passes = Keine Truhe passt zu diesen Filtern.
fit-elsewhere = Noch { $n } in anderen Gebieten
ore = { $what } Erz
worth-left = noch { $what }
opened-count = { $n } geöffnet
worth-in-ore = Wert in Erz
filters = Filter und Reihenfolge
one-item = Ein Gegenstand
unopened-only = Noch zu
any-sort = Reihenfolge
sort-fit = Beste Treffer
sort-name = Nach Name
sort-worth = Wertvollste zuerst
sort-distance = Nächste zuerst
sort-keys = Schnellste zuerst
any-here = Wo bin ich?
i-am-at = Ich bin bei: { $what }
i-am-here = Ich bin hier
from-you = von deinem Standort: { $what }
say-where = Sag, wo du bist: Wähle oben einen Ort, oder hake die zuletzt geöffnete Truhe ab.
landmarks = Bekannte Orte
as-list = Als Liste
metres = { $what } m
cluster = Schlösser hier: { $what }. Vergrößern
outside-view = Außerhalb: { $what }
map-legend = Tippe eine Zahl an, um zu vergrößern, und einen Punkt, um ihn zu sehen. Dreiecke liegen höher oder tiefer. Türen sind blau, geöffnete Schlösser grün und Schlüssel violett. Der blaue Ring bist du.
map-keys = Tab geht durch die Punkte · Enter öffnet einen · Pfeile verschieben · + und - zoomen
round-plan = Runde planen
round-next = Weiter auf der Runde
round-done = Die Runde ist geschafft
round-length = Noch { $n } m Luftlinie
round-skip = Auslassen
round-end = Beenden
round-end-sure = Diese Runde beenden? Geöffnete Truhen bleiben abgehakt.
holder-character = Trägt bei sich:
holder-chest = Liegt in:
holder-corpse = Zu finden bei:
holder-unknown = Es ist nicht bekannt, wer das hat oder wo es liegt.
unplaced = Ohne bekannten Ort: { $n }
way-from-you = von dir aus { $what }
usually = meist: { $what }
who-has-it = Wer es hat
in-chests = In verschlossenen Truhen: { $n }
list-and-filter = Sortieren und filtern
it-opens = Er öffnet
item-about = { $what } in Gothic 1 Remake: der Wert, und welche Truhen und Leute es haben.
