## The JSON routes

lacking-skill = { $what }: Für diese Stufe hat die Datenbank keine Lösung. Gezeigt wird eine andere.

# Model-labelled translations of en.ftl.

## The frame

to-content = Zum Inhalt
nav-overview = Übersicht
nav-queue = Warteschlange
nav-translations = Übersetzungen
nav-history = Verlauf
nav-locks = Schlösser
nav-solve = Löser
theme-auto = Farbschema des Systems
theme-light = Helles Farbschema
theme-dark = Dunkles Farbschema
notice-saved = Gespeichert.
notice-unchanged = Nichts geändert, also nichts gespeichert.
notice-undone = Rückgängig gemacht.
last-verdict = Letzte Entscheidung:
undo = Rückgängig
previous = Zurück
all = Alle
save = Speichern
filter = Filtern
reload = Erneut versuchen

## Locks

lock = Schloss
pins-from-zero = Stifte, 0 bis 6

## The overview and the queue

waiting = { $n ->
    [one] { $n } Punkt wartet auf eine Entscheidung
   *[other] { $n } Punkte warten auf eine Entscheidung
  }
entries = { $n ->
    [one] { $n } Eintrag, gelöst und nachgespielt.
   *[other] { $n } Einträge, alle gelöst und nachgespielt.
  }
rejected = Ausgelassene Datensätze, bis die Datei korrigiert ist: { $n }
rejected-missing = Stifte oder Kopplungen fehlen. Ergänze sie.
rejected-placeholder = Alle Stifte sind null, das ist ein Platzhalter. Trage die echten ein.
rejected-twice = Ein Feld steht zweimal verschieden da. Behalte das richtige.
rejected-split = Die Zeile sieht nach einer Fortsetzung aus. Hänge sie an { $key }= an.
start = Prüfung beginnen
accept-all = Alle annehmen…
accept-these = { $n ->
    [one] { $n } Vorschlag annehmen
   *[other] Alle { $n } Vorschläge annehmen
  }
bulk-about = Sie werden als eine Entscheidung gespeichert und lassen sich zusammen rückgängig machen.
bulk-passed-over = Nicht übernommen:
bulk-left = Ohne Vorschlag und weiter in der Warteschlange: { $n }.
skipped = Das war der letzte Punkt. Noch ohne Entscheidung: { $n }.
queue-done = Die Warteschlange ist leer. Baue neu, damit die Entscheidungen in chests.json ankommen.
queue-none-here = Kein Punkt passt zu diesem Filter.
coverage = Schlösser des Spiels in der Datenbank
coverage-unsynced = Nur angenommene Schlösser zählen. Starte sync-game für den Vergleich mit dem ganzen Spiel.
region = Gebiet
languages = Sprachen
kind-dedup = Duplikate
kind-orphan = Verwaist
kind-changed = Geändert
kind-unsolvable = Unlösbar
kind-enrich = Ergänzung
kind-conflict = Konflikt
kind-add = Neues Schloss
kind-game = Spielschloss
kind-fix = Korrektur
kind-unknown = Unbekannt
kind-text = Text
kind-chest = Truhe
kind-retired = Entfernt
about-dedup = Mehrere Einträge haben dasselbe Schloss
about-orphan = Eine Entscheidung passt zu nichts mehr
about-changed = Die ini hat sich nach einer Entscheidung geändert
about-unsolvable = Ein Schloss lässt sich so nicht öffnen
about-enrich = unlockmyloot oder ein Spieler hat Texte, die uns fehlen
about-conflict = unlockmyloot hat andere Stifte zu unseren Kopplungen
about-add = unlockmyloot oder ein Spieler hat ein Schloss, das uns fehlt
about-game = Die Liste des Spiels hat ein neues oder geändertes Schloss
about-fix = Ein Eintrag gleicht fast einem Schloss des Spiels
about-unknown = Ein Eintrag ähnelt keinem Schloss des Spiels
about-text = Ein Name, eine Beschreibung oder ein Schlagwort wirkt falsch
about-chest = Die Einträge einer Truhe widersprechen sich, oder ihr Name taugt nicht
about-retired = Ein angenommenes Schloss gibt es im Spiel nicht mehr
unnamed = Truhen, die noch einen richtigen Namen brauchen: { $n }

## Why an item is in the queue

note-dedup = { $n } Einträge haben dieselben Stifte und Kopplungen.
note-orphan = Zu diesen Entscheidungen passt nichts mehr: { $decisions }.
note-nearest = Annehmen überträgt sie auf das ähnlichste Schloss ({ $cause }).
note-changed = Der Datensatz der ini hat sich seit deiner Bearbeitung geändert. Nimm die Änderung an oder lehne sie ab.
note-unsolvable = Dieses Schloss hat keine Lösung und wird ausgelassen. Korrigiere Stifte oder Kopplungen oder verwirf es.
note-enrich = unlockmyloot hat dasselbe Schloss mit Texten, die uns fehlen: { $places }.
note-conflict = unlockmyloot hat dieselben Kopplungen mit anderen Stiften.
note-add = unlockmyloot hat dieses Schloss, wir nicht.
note-game-new = { $id } ist neu in der Liste des Spiels. Annehmen ergibt einen Eintrag je Stufe.
note-game-changed = { $id } hat sich in der Liste des Spiels geändert, seit es angenommen wurde.
note-fix = Dieses Schloss gibt es im Spiel nicht. Vermutlich ist es { $ids }, { $skill } ({ $cause }).
note-unknown = Dieses Schloss gibt es im Spiel nicht, auch kein ähnliches. Behalte oder verwirf es.
note-spellings = Ein Schlagwort hat mehrere Schreibweisen: { $spellings }.
note-sample = Das stammt von einer Beispielseite, nicht von der echten Website.
note-baseline = Bearbeitungen, die nicht sagen, was sie ersetzt haben: { $overrides }. Abweichende Datensätze darunter: { $records }. Nimm an, damit die heutige ini als gesehen gilt und jede spätere Änderung in die Warteschlange kommt.
note-departed = Ein Datensatz hat dieses gepflegte Schloss verlassen und ist nun ein zweiter Eintrag. Wähle das richtige Schloss, oder sage, dass es verschiedene Truhen sind.
note-game-facts = Das Schloss { $id } ist unverändert, aber es gibt neue Angaben oder Namen dazu.
note-retired = Das Spiel hat { $id } nicht mehr. Annehmen entfernt seine Einträge. Die Texte bleiben in den Entscheidungen, falls es zurückkehrt.
note-reworded = Beim Übersetzen lautete der Text „{ $was }“. Prüfe diese Sprachen: { $languages }.
trouble-disagree = Ihre Einträge sagen etwas, das die Truhe nicht sagt. Unter den anderen Namen bleibt sie auffindbar.
trouble-junk = Der Name sagt nicht, welche Truhe es ist.
trouble-shared = Eine andere Truhe hat denselben Namen.
trouble-twin = Eine andere Truhe hat dasselbe Schloss, die Texte können also zu jeder gehören. Übernimm, was zu dieser passt.
trouble-skill-note = Ihr Name endet mit einem Hinweis auf die Fertigkeit, obwohl eine Truhe auf jeder Stufe denselben Namen hat.
side-ours = Das Spiel gibt uns recht.
side-theirs = Das Spiel gibt ihnen recht.
side-both = Das Spiel hat beide.
side-neither = Das Spiel hat keines von beiden.
side-unknown = Starte sync-game, um zu sehen, wer recht hat.
orphaned-override = eine Bearbeitung
orphaned-translations = Übersetzungen
orphaned-drop = ein Ausschluss
orphaned-correction = eine Korrektur
orphaned-not-duplicates = „keine Duplikate“
mistake-none = dieselben Stifte und Kopplungen
mistake-near = fast gleich: { $differences }
mistake-reversed = dieselben Kopplungen, die Stifte wurden rückwärts notiert
mistake-shifted = dieselben Kopplungen, jeder Stift ist um eins verschoben
mistake-other-pins = dieselben Kopplungen, die Stifte wurden wohl mitten im Knacken notiert
difference-pin = Stift { $plate } ist { $recorded } statt { $right }
difference-missing = { $link } fehlt
difference-extra = { $link } ist zu viel
difference-sign = { $recorded } statt { $right }
check-glossary-missing = Die Vorlage hat „{ $found }“, hier gehört also „{ $expected }“ hin.
check-wrong-form = „{ $found }“ sollte „{ $expected }“ heißen.
check-for-editing = Bearbeite den Text, da sich die Grammatik mit ändern kann.
check-unchanged = Der Text wurde nicht übersetzt.
check-wrong-script = Der Text steht in der falschen Schrift.
check-wrong-language = Der Text scheint in einer anderen Sprache zu sein ({ $found }).
check-numbers = Die Zahlen sind [{ $found }], die Vorlage hat [{ $expected }].
check-encoding = Einige Zeichen sind defekt, wohl durch eine falsche Kodierung.
check-length = Der Text hat { $found } Zeichen, die Vorlage { $expected }.
check-digits-only = Der Name besteht nur aus Ziffern.
check-editor-note = Der Name enthält eine Bearbeitungsnotiz.
check-stray-quotes = Es gibt überzählige Anführungszeichen.

## An item

verdict-accept = Annehmen
verdict-reject = Ablehnen
verdict-distinct = Keine Duplikate
verdict-correct = Schloss korrigieren
verdict-drop = Schloss verwerfen
verdict-forget = Entscheidungen löschen
verdict-skip = Überspringen
verdict-dismiss = { dismiss }
verdict-split = Einzeln prüfen
discard-typed = Deine Eingaben werden dabei nicht gespeichert. Fortfahren?
drop-replaced = Wird der Eintrag entfernt, ersetzt ihn einer aus der Liste des Spiels, und die Truhe behält ihre Texte.
clash-saved = Inzwischen gespeichert:
clash-keep = Das behalten
chest-texts = Name, Beschreibung, Schlagwörter und Bilder gehören zur Truhe und gelten für ihre Einträge auf jeder Stufe.
chest-twins = Zwei Truhen haben dieses Schloss, jede mit eigenen Texten. Folge dem Link einer Truhe, um sie zu bearbeiten.
notice-without-skill = Gespeichert. Der Hinweis auf die Fertigkeit wurde aus dem Namen entfernt, denn eine Truhe hat auf jeder Stufe denselben Namen.
notice-only-skill = Nichts gespeichert. Eine Truhe hat auf jeder Stufe denselben Namen, daher wurde der Hinweis auf die Fertigkeit entfernt.
notice-left-chest = Gespeichert. Mit diesem Schloss gehört der Eintrag zu keiner Truhe, daher sind die Texte auf dieser Seite nun seine eigenen. Die Truhe behält ihre bisherigen.
note-renamed = Das Objekt mit { $from } hat jetzt { $to }. Seine Texte bleiben bei ihm, und die alte Id führt weiter zu ihm.
note-other-object = { $id } sitzt jetzt an einem Objekt mit anderem Namen und an anderem Ort. Ist es dieselbe Truhe?
pick-same-chest = Dieselbe Truhe, versetzt
pick-another-chest = Eine andere Truhe; die alte ausmustern
refused-outdated = Dein Abbild des Spiels ist älter als die angenommenen Daten und würde einen Patch zurücknehmen. Gleiche zuerst mit sync-game ab.
refused-orphans = So viele verwaiste Entscheidungen auf einmal ({ $n }) bedeuten meist, dass die ini abgeschnitten ist. Prüfe sie, oder führe aus: review-db accept orphan --force
refused-no-other-chest = Nichts wurde verschoben. Wähle eine andere Truhe.
refused-alias = „{ $alias }“ hat keine Buchstaben, die Suche hielte es für Stifte. Nichts wurde gespeichert.
field-former-ids = Frühere Ids
field-earlier-locks = Frühere Schlösser
rebuild-chests = Dieselben Einträge. Geänderte Truhen und Gegenstände: { $n }.
chest-entries = Einträge
note-swapped = Das Objekt mit { $from } hat jetzt { $to }, das eine andere Truhe hatte. Annehmen ändert auch jene Truhe. Die Texte bleiben bei ihren Objekten.
chest-entries-about = Öffne einen mit Datensatz, um sein Schloss zu berichtigen oder ihn zu verwerfen. Die Truhe behält ihre Texte.
chest-earlier-lock = Vor einem Patch
chest-aliases-about = Die Suche findet die Truhe auch darunter. Ändere eine Zeile, füge eine hinzu oder lösche sie.
chest-move = Einen Text zu einer anderen Truhe verschieben
chest-move-about = Name und Beschreibung wandern in allen Sprachen. Der bisherige Name der anderen Truhe bleibt als einer ihrer anderen Namen.
chest-move-what = Was
chest-move-to = Zur Truhe
chest-move-do = Verschieben
role-chest = Die Truhe
dismiss = Kein Fehler
choices = Möglichkeiten
proposed = vorgeschlagen
bulk-typed = Bei einem dieser Punkte hast du etwas eingegeben, das dabei nicht gespeichert wird. Fortfahren?
pick-move = Zum ähnlichsten Schloss übertragen
pick-curated = Das gepflegte Schloss stimmt
pick-ini = Das neue Schloss der ini stimmt
pick-keep = Behalten
pick-ours = Stifte von { $n } behalten
pick-theirs = Ihre Stifte für { $n } übernehmen
pick-both = Beide Schlösser behalten
role-ini = ini, Zeile { $n }
role-override = Früher bearbeitet
role-addition = Früher hinzugefügt
role-derived = Aus der Liste des Spiels erzeugt
role-ini-before = ini, vorher
role-ini-now = ini, jetzt
role-orphan = Die verwaiste Entscheidung
role-sample = Eine Beispielseite
role-game = Das Spiel
role-game-before = Das Spiel, wie angenommen
result = Ergebnis
take-all = Alles nehmen
take-one = Von { $n } übernehmen
taken-from = aus
source = Quelle: { $source }
field-name = Name
field-desc = Beschreibung
field-tags = Schlagwörter
one-a-line = Eins pro Zeile
field-id = Kennung
field-img = Bilder
picture-add = Ein Bild hinzufügen
picture-about = Es wird verkleinert, verliert seine Metadaten und liegt dann in db/pictures/. Zum Entfernen lösche seine Zeile unter „Bilder“.
refused-no-picture = Diese Datei ist kein lesbares Bild. Speichere sie als JPEG, PNG, WebP oder BMP, und lade sie erneut hoch.
refused-large-picture = Das Bild ist größer als { $n } MiB oder hat zu viele Pixel. Verkleinere es, und lade es erneut hoch.
field-pos = Stifte
field-pins = Stifte
field-rules = Kopplungen
field-lock = Schloss
field-ids = Im Spiel
field-skill = Stufe
field-kind = Objekt
field-tier = Schwierigkeit
field-keys = Schlüssel
field-loot = Beute
field-at = Ort
field-aliases = Andere Namen
field-holders = Fundort
object-chest = Truhe
object-door = Tür
object-unused = Keines: das Spiel verwendet dieses Schloss nicht
key-control = Strg
item-keys = Tasten: A annehmen · C korrigieren · R ablehnen · D verwerfen · S überspringen · B zurück · U rückgängig · 1–9 Eintrag übernehmen · E bearbeiten · Esc Feld verlassen · Strg+Enter aus einem Feld annehmen
drop-entry = Eintrag verwerfen
show-lock = Schloss anzeigen
add-title = Schloss in die Datenbank aufnehmen
add-about = Gib ihm in mindestens einer Sprache einen Namen. Eine leere Kennung wird daraus gebildet.
add-known = Dieses Schloss ist schon in der Datenbank:

## History and rebuilding

history-about = Rückgängig nimmt die neueste Entscheidung zurück, so oft du willst.
history-empty = Noch keine Entscheidung.
history-more = Alle anzeigen: { $n } weitere
act-accept = Angenommen
act-reject = Abgelehnt
act-distinct = Keine Duplikate
act-drop = Verworfen
act-correct = Korrigiert
act-edit = Bearbeitet
act-add = Hinzugefügt
act-bootstrap = Übernommen
act-import = Importiert
act-approve = Freigegeben
act-dismiss = Kein Fehler
act-finalize = Abgeschlossen
act-other = Entschieden
rebuild = Neu bauen
rebuild-done = chests.json ist neu gebaut
rebuild-preview = Was ein Neubau ändern würde
rebuild-same = Keine Änderung.
rebuild-counts = { $added } hinzugefügt, { $removed } entfernt, { $changed } geändert.
rebuild-more = Und { $n } weitere. Ein Neubau listet alle in { $report } auf.
change-added = neu
change-removed = entfernt
change-changed = geändert
change-corrected = korrigiert
change-dropped = entfernt
change-undropped = nicht mehr entfernt
change-translated = Übersetzung
change-staged = vorgemerkte Übersetzung
change-seen = gesehen und so belassen
change-unknown = aus einer neueren Version, nicht rückgängig zu machen
rebuild-facts = Dieselben Einträge, mit anderen Angaben oder in anderer Reihenfolge.
rebuild-refused = Ein Neuaufbau würde abgelehnt.

## Translations

staged = { $n ->
    [one] { $n } Übersetzung zur Prüfung
   *[other] { $n } Übersetzungen zur Prüfung
  }
staged-none = Starte translate-gaps --export, übersetze die Dateien und lies sie mit translate-gaps --import ein.
staged-stale = Die Vorlage hat sich geändert oder fehlt. Verwirf die Übersetzung und exportiere neu.
staged-filled = Die Lücke wurde inzwischen mit „{ $text }“ gefüllt, und das bleibt. Verwirf diesen Text oder trag ihn auf der Seite des Eintrags ein.
staged-text = Deine Übersetzung
staged-emptied = Der Text ist leer, daher wurde nichts gespeichert. Gib eine Übersetzung ein oder verwirf sie.
staged-ready = bereit
staged-approved = freigegeben
approve = Freigeben
discard = Verwerfen
use-fix = Korrektur übernehmen
finalize = Fertige übernehmen: { $n }

## Tags and submissions

note-region-tags = Diese Schlagwörter wiederholen nur die Region { $region }, über die ihre Truhen ohnehin gefunden werden: { $tags }. Annehmen entfernt sie von diesen Truhen.
note-glossary-spelling = Das Glossar hat „{ $right }“ für diese Schreibweisen: { $tags }.
tags-about = Wähle Schlagwörter aus und gib ihnen einen Namen oder lösche sie. Das ändert alle Truhen und Einträge in einer Entscheidung.
tags-proposals = Vorschläge stehen in der Warteschlange.
tags-to = Das neue Schlagwort
tags-rename = Umbenennen oder zusammenführen
tags-delete = Überall löschen
tags-none-here = Kein Schlagwort passt zu diesem Filter.
tags-hidden = Ebenfalls angehakt, aber nicht in der Liste unten:
tags-none = Wähle mindestens ein Schlagwort aus und gib das neue ein, wenn du es nicht löschst.
nav-submit = Einsendungen der Spieler
submit-about = Füge ein, was Spieler geschickt haben: Texte von der Website, ini-Blöcke, Links und Chatnachrichten, beliebig viele.
submit-from = Quelle
submit-send = In die Warteschlange
submit-tally = { $queued } eingereiht, { $known } bekannt, { $unreadable } unlesbar
note-submitted = Von einem Spieler geschickt ({ $from }).
news-lock = Das Schloss ist neu.
news-unsure = Das Schloss ist neu, und es ist offen, ob seine Stifte ab 0 oder ab 1 zählen. Frag den Spieler oder wähle selbst.
news-texts = Das Schloss haben wir, diese Texte aber nicht.
role-submission = Wie eingesandt
role-counted-from = Stifte ab { $n } gezählt
pick-counted-from = Hinzufügen, Stifte ab { $n } gezählt
pick-as-sent = Wie eingesandt hinzufügen
fate-queued = Eingereiht: { $kind }.
fate-known = Schon bekannt als { $id }.
fate-repeated = Schon bekannt: Es wurde bereits eingesandt ({ $from }).
fate-dropped = Schon bekannt: Du hast dieses Schloss verworfen.
fate-unreadable = Unlesbar.
fault-no-lock = Darin steht kein Schloss.
fault-no-links = Die Kopplungen fehlen. Frag den Spieler danach.
fault-no-pins = Die Stifte fehlen. Frag den Spieler danach.
fault-record = Stifte oder Kopplungen stehen doppelt oder auf zwei Zeilen. Schreib sie in je eine Zeile.
fault-cut-short = Die Kopplungen scheinen abgeschnitten zu sein oder in einer anderen Zeile weiterzugehen. Schreib alle in eine Zeile, ohne Komma am Ende.
fault-mail-source = Das stammt aus dem Quelltext einer Mail. Kopiere den Text so, wie das Mailprogramm ihn zeigt, oder gib review-db submit die gespeicherte .eml-Datei.
news-unnamed = Das Schloss ist neu. Sein Name fehlt oder ist nur geraten: Prüfe ihn oder gib einen ein.
fault-unsolvable = Dieses Schloss hat keine Lösung und ähnelt keinem im Spiel. Bitte den Spieler, es zu prüfen.

## Refusals

failure-title = Das hat nicht geklappt
failure-typed = Inhalt des Formulars
not-found = Diese Seite oder diesen Eintrag gibt es nicht.
busy = Alle Löser sind beschäftigt. Versuche es gleich noch einmal.
store-failed = Fehler beim Zugriff auf die Dateien: { $detail }
store-loss = { $file } würde { $lost } von { $of } Schlössern verlieren, ohne dass eine Entscheidung das erklärt. Prüfe, ob ini und Entscheidungen vollständig sind, oder starte build-db --force.
store-damaged = { $file } ist in Zeile { $line }, Spalte { $column } beschädigt. Stelle die Datei wieder her oder ersetze sie mit build-db --force.
store-json = { $file }: Zeile { $line }, Spalte { $column }: Fehler im JSON ({ $problem }). Repariere die Stelle oder stelle die Datei aus git wieder her.
store-changed = { $file } wurde eben von etwas anderem geändert, daher wurde nichts gespeichert. Versuche es erneut.
store-edited-since = Die letzte Entscheidung lässt sich nicht zurücknehmen, weil ihre Zeile in „{ $section }“ von { $file } seither bearbeitet wurde. Stelle die Zeile zuerst wieder her.
refused-changed = Das hat sich schon geändert, etwa in einem anderen Tab oder durch einen zweiten Klick. Es wurde nichts weiter gespeichert. Sieh es dir noch einmal an.
refused-not-applicable = Diese Entscheidung passt hier nicht.
refused-same-lock = Das Schloss ist unverändert. Ändere im Ergebnis zuerst einen Stift oder eine Kopplung.
refused-open = Alle Stifte stehen in der Mitte, das Schloss ist also schon offen. Stell die Stifte so ein, wie das Spiel sie zeigt.
refused-texts = Eine Korrektur speichert nur das Schloss, du hast aber auch Texte geändert. „Annehmen“ speichert beides.
refused-from-game = Dieser Eintrag stammt aus der Liste des Spiels, nur seine Texte lassen sich ändern.
refused-not-standard = Die Datenbank enthält nur Schlösser mit 7 Löchern und Kopplungen von einem Schritt.
refused-id = Die Kennung „{ $id }“ ist leer oder vergeben. Wähle eine andere.
refused-known = Die Datenbank hat dieses Schloss schon als „{ $id }“.
refused-unsolvable = Das Schloss wurde nicht gespeichert.
refused-clash = Ein Feld, das du bearbeitet hast, wurde inzwischen anderswo geändert, daher wurde nichts gespeichert. Beide Werte stehen da: speichere erneut, um deinen zu behalten.
refused-other-texts = Mit diesem Schloss gehört der Eintrag zu einer anderen Truhe, deren Texte du nicht gesehen hast. Speichere erst nur das Schloss und bearbeite sie dann.
refused-no-name = Es bliebe kein Name. Gib einen in irgendeiner Sprache an.
refused-too-long = Länger als die Grenze von { $n } Zeichen. Kürze es.
refused-line-break = Es enthält einen Zeilenumbruch. Schreibe es in eine Zeile.
refused-control = Es enthält das unsichtbare Steuerzeichen { $code }. Tippe es neu.
refused-too-large = Das Formular ist größer als die Grenze von { $n } MiB. Kürze die Texte.
bad-lock = Das ist kein Schloss: { $detail }.
bad-notation = Das ist in keiner bekannten Notation ein Schloss.
bad-plate-count = Ein Schloss hat 2 bis 8 Platten, dieses { $n }.
bad-pin = Der Stift von Platte { $plate } muss zwischen { $first } und { $last } liegen.
bad-pins = Schreibe eine Ziffer je Platte, etwa 040615.
bad-no-sign = Die Kopplung { $link } braucht ein + oder ein -.
bad-self-link = { $link } koppelt eine Platte an sich selbst. Entferne sie.
bad-contradiction = Die Kopplung { $link } steht in beiden Richtungen da. Behalte eine.
bad-plate = Eine Kopplung nennt Platte { $plate }, die das Schloss nicht hat.
bad-rules = Die Kopplungen sind bei „{ $near }“ unklar. Schreibe sie wie A:B+,C-;D:E-
