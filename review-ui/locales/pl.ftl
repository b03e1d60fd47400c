## The JSON routes

lacking-skill = { $what }: baza nie ma rozwiązania dla tego poziomu. Pokazany zamek jest dla innego.

## The frame

to-content = Przejdź do treści
nav-overview = Przegląd
nav-queue = Kolejka
nav-translations = Tłumaczenia
nav-history = Historia
nav-locks = Zamki
nav-solve = Rozwiązywanie
theme-auto = Użyj motywu systemu
theme-light = Użyj jasnego motywu
theme-dark = Użyj ciemnego motywu
notice-saved = Zapisano.
notice-unchanged = Nic się nie zmieniło, więc niczego nie zapisano.
notice-undone = Cofnięto.
last-verdict = Ostatnia decyzja:
undo = Cofnij
previous = Wstecz
all = Wszystkie
save = Zapisz
filter = Filtruj
reload = Spróbuj ponownie

## Locks

lock = Zamek
pins-from-zero = Bolce, od 0 do 6

## The overview and the queue

waiting = { $n ->
    [one] { $n } sprawa czeka na decyzję
    [few] { $n } sprawy czekają na decyzję
   *[other] { $n } spraw czeka na decyzję
  }
entries = { $n ->
    [one] { $n } wpis, rozwiązany i sprawdzony.
    [few] { $n } wpisy, każdy rozwiązany i sprawdzony.
   *[other] { $n } wpisów, każdy rozwiązany i sprawdzony.
  }
rejected = Rekordy pominięte do czasu poprawienia pliku: { $n }
rejected-missing = Brakuje bolców lub powiązań. Dodaj je.
rejected-placeholder = Wszystkie bolce to zera, czyli wartość zastępcza. Wpisz prawdziwe.
rejected-twice = Pole podano dwa razy, za każdym razem inaczej. Zostaw właściwe.
rejected-split = Ten wiersz wygląda na dalszy ciąg poprzedniego. Dołącz go do wiersza { $key }=.
start = Zacznij przegląd
accept-all = Przyjmij wszystkie…
accept-these = { $n ->
    [one] Przyjmij { $n } propozycję
    [few] Przyjmij wszystkie { $n } propozycje
   *[other] Przyjmij wszystkie { $n } propozycji
  }
bulk-about = Zostaną zapisane jako jedna decyzja, więc jedno cofnięcie wycofa je wszystkie.
bulk-passed-over = Nie zostaną zachowane:
bulk-left = Bez propozycji, zostają w kolejce: { $n }.
skipped = To była ostatnia sprawa. Na decyzję wciąż czeka: { $n }.
queue-done = Kolejka jest pusta. Przebuduj, aby przenieść decyzje do chests.json.
queue-none-here = Żadna sprawa nie pasuje do tego filtra.
coverage = Zamki z gry w bazie
coverage-unsynced = Liczone są tylko przyjęte zamki. Uruchom sync-game, aby porównać z całą grą.
region = Region
languages = Języki
kind-dedup = Duplikaty
kind-orphan = Osierocone
kind-changed = Zmienione
kind-unsolvable = Bez rozwiązania
kind-enrich = Uzupełnienie
kind-conflict = Konflikt
kind-add = Nowy zamek
kind-game = Zamek z gry
kind-fix = Poprawka
kind-unknown = Nieznany
kind-text = Tekst
kind-chest = Skrzynia
kind-retired = Wycofany
about-dedup = Kilka wpisów ma ten sam zamek
about-orphan = Decyzja do niczego już nie pasuje
about-changed = Plik ini zmienił się po decyzji
about-unsolvable = Zamka nie da się otworzyć tak, jak go zapisano
about-enrich = unlockmyloot lub gracz ma teksty, których nam brakuje
about-conflict = unlockmyloot ma inne bolce przy naszych powiązaniach
about-add = unlockmyloot lub gracz ma zamek, którego nam brakuje
about-game = Na liście z gry jest nowy lub zmieniony zamek
about-fix = Wpis jest prawie taki jak zamek z gry
about-unknown = Wpis nie przypomina żadnego zamka z gry
about-text = Nazwa, opis lub tag wygląda na błędny
about-chest = Wpisy skrzyni są niezgodne albo jej nazwa nic nie mówi lub się powtarza
about-retired = Przyjętego zamka nie ma już w grze
unnamed = Skrzynie, które wciąż nie mają prawdziwej nazwy: { $n }

## Why an item is in the queue

note-dedup = Wpisy z tymi samymi bolcami i powiązaniami: { $n }.
note-orphan = Te decyzje do niczego już nie pasują: { $decisions }.
note-nearest = Przyjęcie przeniesie je do najbliższego zamka ({ $cause }).
note-changed = Rekord w pliku ini zmienił się, odkąd go nadpisano. Przyjmij, aby wziąć tę zmianę, lub odrzuć, aby zostawić swoją wersję.
note-unsolvable = Ten zamek nie ma rozwiązania, więc jest pomijany. Popraw jego bolce lub powiązania albo go usuń.
note-enrich = unlockmyloot ma ten sam zamek z tekstami, których nam brakuje: { $places }.
note-conflict = unlockmyloot ma te same powiązania z innymi bolcami.
note-add = unlockmyloot ma ten zamek, a my nie.
note-game-new = { $id } jest nowy na liście z gry. Przyjęcie doda wpis dla każdego poziomu umiejętności.
note-game-changed = { $id } zmienił się na liście z gry, odkąd go przyjęto.
note-fix = Takiego zamka nie ma w grze. To zapewne { $ids }, { $skill } ({ $cause }).
note-unknown = Takiego zamka nie ma w grze i do żadnego nie jest podobny. Zostaw go lub usuń.
note-spellings = Jeden tag ma kilka pisowni: { $spellings }.
note-sample = To pochodzi z przykładowej strony, a nie z prawdziwej witryny.
note-baseline = Nadpisania, które nie mówią, co zastąpiły: { $overrides }. Różniące się od nich rekordy: { $records }. Przyjmij, aby uznać dzisiejszy plik ini za przejrzany; każda późniejsza zmiana trafi do kolejki.
note-departed = Rekord odłączył się od tego opracowanego zamka i jest teraz drugim wpisem. Wskaż właściwy zamek lub uznaj, że to różne skrzynie.
note-game-facts = Zamek { $id } jest taki, jak go przyjęto, ale są dla niego nowe dane lub nazwy.
note-retired = W grze nie ma już { $id }. Przyjęcie usunie jego wpisy. Teksty zostaną w decyzjach, na wypadek gdyby wrócił.
note-reworded = W chwili tłumaczenia tekst brzmiał „{ $was }”. Sprawdź te języki: { $languages }.
trouble-disagree = Wpisy mówią coś, czego nie mówi skrzynia. Pozostałe nazwy nadal da się wyszukać.
trouble-junk = Nazwa nie mówi, która to skrzynia.
trouble-shared = Inna skrzynia ma tę samą nazwę.
trouble-twin = Inna skrzynia ma ten sam zamek, więc teksty wpisów mogą dotyczyć każdej z nich. Weź te, które pasują do tej.
trouble-skill-note = Nazwa kończy się uwagą o umiejętności, choć skrzynia ma jedną nazwę na każdym poziomie.
side-ours = Gra potwierdza naszą wersję.
side-theirs = Gra potwierdza ich wersję.
side-both = W grze są obie wersje.
side-neither = W grze nie ma żadnej z nich.
side-unknown = Uruchom sync-game, aby sprawdzić, kto ma rację.
orphaned-override = nadpisanie
orphaned-translations = tłumaczenia
orphaned-drop = usunięcie
orphaned-correction = korekta
orphaned-not-duplicates = „to nie duplikaty”
mistake-none = te same bolce i powiązania
mistake-near = prawie taki sam: { $differences }
mistake-reversed = inne bolce: powiązania są te same, a bolce wpisano w odwrotnej kolejności
mistake-shifted = inne bolce: powiązania są te same, a każdy bolec jest przesunięty o jeden
mistake-other-pins = inne bolce: powiązania są te same, a bolce mogły zostać spisane w trakcie otwierania
difference-pin = bolec { $plate } to { $recorded }, a powinno być { $right }
difference-missing = brakuje { $link }
difference-extra = { $link } jest zbędne
difference-sign = zamiast { $recorded } powinno być { $right }
check-glossary-missing = W oryginale jest „{ $found }”, więc tu powinno być „{ $expected }”.
check-wrong-form = Zamiast „{ $found }” powinno być „{ $expected }”.
check-for-editing = Popraw tekst ręcznie, bo może się zmienić także odmiana.
check-unchanged = Tekst nie został przetłumaczony.
check-wrong-script = Tekst zapisano alfabetem innym niż właściwy dla jego języka.
check-wrong-language = Tekst wygląda na napisany w innym języku ({ $found }).
check-numbers = Liczby to [{ $found }], a w oryginale [{ $expected }].
check-encoding = Niektóre znaki są uszkodzone, jak przy złym kodowaniu.
check-length = Liczba znaków w tekście: { $found }, a w oryginale: { $expected }.
check-digits-only = Nazwa składa się z samych cyfr.
check-editor-note = Nazwa zawiera uwagę redaktora.
check-stray-quotes = Są tu zbędne cudzysłowy.

## An item

verdict-accept = Przyjmij
verdict-reject = Odrzuć
verdict-distinct = To nie duplikaty
verdict-correct = Popraw zamek
verdict-drop = Usuń zamek
verdict-forget = Usuń decyzje
verdict-skip = Pomiń
verdict-dismiss = { dismiss }
verdict-split = Przejrzyj po kolei
discard-typed = To nie zapisze wpisanego tekstu. Kontynuować?
drop-replaced = Po usunięciu zastąpi go wpis utworzony z listy z gry, a skrzynia zachowa swoje teksty.
clash-saved = W międzyczasie zapisano:
clash-keep = Zostaw tamto
chest-texts = Nazwa, opis, tagi i obrazki należą do tej skrzyni i trafiają do jej wpisów na każdym poziomie umiejętności.
chest-twins = Ten zamek mają dwie skrzynie, każda z własnymi tekstami. Aby je edytować, przejdź do wybranej skrzyni.
notice-without-skill = Zapisano. Z nazwy usunięto uwagę o umiejętności, bo skrzynia ma jedną nazwę na każdym poziomie.
notice-only-skill = Nic nie zapisano. Skrzynia ma jedną nazwę na każdym poziomie, więc uwagę o umiejętności usunięto.
notice-left-chest = Zapisano. Z takim zamkiem ten wpis nie należy do żadnej skrzyni, więc teksty na tej stronie są teraz jego własne. Skrzynia zachowuje dotychczasowe.
note-renamed = Obiekt, który miał { $from }, ma teraz { $to }. Teksty zostają przy nim, a stary id nadal do niego prowadzi.
note-other-object = { $id } jest teraz na obiekcie o innej nazwie i w innym miejscu. Czy to ta sama skrzynia?
pick-same-chest = Ta sama skrzynia, przeniesiona
pick-another-chest = Inna skrzynia; starą wycofać
refused-outdated = Twoja migawka gry jest starsza niż przyjęte dane i cofnęłaby łatkę. Najpierw uruchom sync-game.
refused-orphans = Tyle osieroconych decyzji naraz ({ $n }) zwykle oznacza, że plik ini jest ucięty. Sprawdź go albo uruchom: review-db accept orphan --force
refused-no-other-chest = Nic nie przeniesiono. Wybierz inną skrzynię.
refused-alias = „{ $alias }” nie ma liter, więc wyszukiwarka uznałaby to za zapadki. Nic nie zapisano.
field-former-ids = Dawne id
field-earlier-locks = Dawne zamki
rebuild-chests = Te same wpisy. Zmienione skrzynie i przedmioty: { $n }.
chest-entries = Wpisy
note-swapped = Obiekt, który miał { $from }, ma teraz { $to }, który miała inna skrzynia. Przyjęcie zmieni także tamtą skrzynię. Teksty zostają przy swoich obiektach.
chest-entries-about = Otwórz wpis z pliku ini lub dodany ręcznie, aby poprawić zamek albo go usunąć. Skrzynia zachowuje swoje teksty.
chest-earlier-lock = Przed łatką
chest-aliases-about = Wyszukiwarka znajduje skrzynię także po nich. Zmień wiersz, dodaj nowy albo usuń.
chest-move = Przenieś tekst do innej skrzyni
chest-move-about = Nazwa i opis przechodzą we wszystkich językach. Dotychczasowa nazwa tamtej skrzyni zostaje wśród jej innych nazw.
chest-move-what = Co
chest-move-to = Do skrzyni
chest-move-do = Przenieś
role-chest = Skrzynia
dismiss = Zignoruj
choices = Sposoby przyjęcia
proposed = propozycja
bulk-typed = W jednej z tych spraw jest wpisany tekst, którego „Przyjmij wszystkie” nie zapisze. Kontynuować?
pick-move = Przenieś do najbliższego zamka
pick-curated = Opracowany zamek jest właściwy
pick-ini = Nowy zamek z pliku ini jest właściwy
pick-keep = Zostaw
pick-ours = Zostaw bolce wpisu { $n }
pick-theirs = Daj wpisowi { $n } ich bolce
pick-both = Zostaw oba zamki
role-ini = Plik ini, wiersz { $n }
role-override = Edytowany wcześniej
role-addition = Dodany wcześniej
role-derived = Utworzony z listy z gry
role-ini-before = Plik ini, przedtem
role-ini-now = Plik ini, teraz
role-orphan = Osierocona decyzja
role-sample = Przykładowa strona
role-game = Gra
role-game-before = Gra, przyjęta wersja
result = Wynik
take-all = Weź wszystko
take-one = Weź to z { $n }
taken-from = z
source = Źródło: { $source }
field-name = Nazwa
field-desc = Opis
field-tags = Tagi
one-a-line = Po jednym w wierszu
field-id = Id
field-img = Obrazki
picture-add = Dodaj obrazek
picture-about = Zostanie zmniejszony, straci metadane i trafi do db/pictures/. Aby go usunąć, skasuj jego wiersz w polu „Obrazki”.
refused-no-picture = Tego pliku nie da się odczytać jako obrazka. Zapisz go jako JPEG, PNG, WebP lub BMP i wyślij ponownie.
refused-large-picture = Obrazek przekracza { $n } MiB albo ma za dużo pikseli. Zmniejsz go i wyślij ponownie.
field-pos = Bolce
field-pins = Bolce
field-rules = Powiązania
field-lock = Zamek
field-ids = W grze
field-skill = Umiejętność
field-kind = Obiekt
field-tier = Trudność
field-keys = Klucze
field-loot = Łup
field-at = Miejsce
field-aliases = Inne nazwy
field-holders = Gdzie leży
object-chest = Skrzynia
object-door = Drzwi
object-unused = Brak: gra nie używa tego zamka
key-control = Ctrl
item-keys = Klawisze: A przyjmij · C popraw · R odrzuć · D usuń · S pomiń · B wstecz · U cofnij · 1–9 weź kandydata · E edytuj · Esc wyjdź z pola · Ctrl+Enter przyjmij z pola
drop-entry = Usuń ten wpis
show-lock = Pokaż zamek
add-title = Dodaj ten zamek do bazy
add-about = Nadaj mu nazwę w co najmniej jednym języku. Puste id powstanie z nazwy.
add-known = Ten zamek jest już w bazie:

## History and rebuilding

history-about = Cofnij wycofuje najnowszą decyzję, tyle razy, ile zechcesz.
history-empty = Nie podjęto jeszcze żadnej decyzji.
history-more = Pokaż wszystkie, jeszcze { $n }
act-accept = Przyjęto
act-reject = Odrzucono
act-distinct = To nie duplikaty
act-drop = Usunięto
act-correct = Poprawiono
act-edit = Zmieniono
act-add = Dodano
act-bootstrap = Przeniesiono bazę
act-import = Zaimportowano
act-approve = Zaakceptowano
act-dismiss = Zignorowano
act-finalize = Zatwierdzono
act-other = Zdecydowano
rebuild = Przebuduj
rebuild-done = Plik chests.json został przebudowany
rebuild-preview = Co zmieni przebudowa
rebuild-same = Bez zmian.
rebuild-counts = Dodane: { $added }, usunięte: { $removed }, zmienione: { $changed }.
rebuild-more = I jeszcze { $n }. Przebudowa wypisze wszystkie w { $report }.
change-added = dodano
change-removed = usunięto
change-changed = zmieniono
change-corrected = poprawiono
change-dropped = wykluczono
change-undropped = przywrócono
change-translated = tłumaczenie
change-staged = oczekujące tłumaczenie
change-seen = przejrzano i zostawiono bez zmian
change-unknown = z nowszej wersji, nie da się cofnąć
rebuild-facts = Te same wpisy, z innymi danymi lub w innej kolejności.
rebuild-refused = Przebudowa zostałaby odrzucona.

## Translations

staged = { $n ->
    [one] { $n } oczekujące tłumaczenie
    [few] { $n } oczekujące tłumaczenia
   *[other] { $n } oczekujących tłumaczeń
  }
staged-none = Uruchom translate-gaps --export, przetłumacz pliki i wczytaj je przez translate-gaps --import.
staged-stale = Oryginał zmienił się lub zniknął. Odrzuć to tłumaczenie i wyeksportuj ponownie.
staged-filled = Lukę wypełniono już tekstem „{ $text }” i on zostaje. Odrzuć to tłumaczenie albo wpisz je na stronie wpisu.
staged-text = Twoje tłumaczenie
staged-emptied = Tekst jest pusty, więc niczego nie zapisano. Wpisz tłumaczenie lub je odrzuć.
staged-ready = gotowe
staged-approved = zaakceptowane
approve = Zaakceptuj
discard = Odrzuć
use-fix = Użyj poprawki
finalize = Zatwierdź gotowe: { $n }

## Tags and submissions

note-region-tags = Te tagi tylko powtarzają region „{ $region }”, po którym i tak można znaleźć jego skrzynie: { $tags }. Przyjęcie zdejmie je z tych skrzyń.
note-glossary-spelling = Słownik podaje „{ $right }” dla tych pisowni: { $tags }.
tags-about = Zaznacz tagi, a potem nadaj im jedną nazwę lub je usuń. Zmieni to wszystkie skrzynie i wpisy jedną decyzją.
tags-proposals = Propozycje są w kolejce.
tags-to = Nowy tag
tags-rename = Zmień nazwę lub scal
tags-delete = Usuń wszędzie
tags-none-here = Żaden tag nie pasuje do tego filtra.
tags-hidden = Także zaznaczone, ale spoza listy poniżej:
tags-none = Zaznacz co najmniej jeden tag i, jeśli go nie usuwasz, wpisz nowy.
nav-submit = Zgłoszenia graczy
submit-about = Wklej to, co przysłali gracze: teksty z witryny, bloki ini, linki i wiadomości z czatu, w dowolnej liczbie.
submit-from = Źródło
submit-send = Dodaj do kolejki
submit-tally = W kolejce: { $queued }, znane: { $known }, nieczytelne: { $unreadable }
note-submitted = Przysłane przez gracza ({ $from }).
news-lock = To nowy zamek.
news-unsure = To nowy zamek i nie wiadomo, czy jego bolce liczono od 0, czy od 1. Zapytaj gracza lub wybierz.
news-texts = Mamy ten zamek, ale nie te teksty.
role-submission = Tak, jak przysłano
role-counted-from = Bolce liczone od { $n }
pick-counted-from = Dodaj, licząc bolce od { $n }
pick-as-sent = Dodaj tak, jak przysłano
fate-queued = W kolejce: { $kind }.
fate-known = Już znany jako { $id }.
fate-repeated = Już znany: przysłano go wcześniej ({ $from }).
fate-dropped = Już znany: ten zamek został usunięty z bazy.
fate-unreadable = Nieczytelne.
fault-no-lock = Nie ma tu zamka.
fault-no-links = Brak powiązań. Poproś o nie gracza.
fault-no-pins = Brak bolców. Poproś o nie gracza.
fault-record = Bolce lub powiązania podano dwa razy albo w dwóch wierszach. Zapisz każde w jednym.
fault-cut-short = Powiązania wyglądają na ucięte albo ciągną się w innym wierszu. Zapisz wszystkie w jednym wierszu, bez przecinka na końcu.
fault-mail-source = To skopiowano ze źródła wiadomości. Skopiuj tekst tak, jak pokazuje go program pocztowy, albo podaj review-db submit zapisany plik .eml.
news-unnamed = Zamek jest nowy. Nazwy brak albo jest tylko odgadnięta: sprawdź ją lub wpisz własną.
fault-unsolvable = Ten zamek nie ma rozwiązania i nie przypomina żadnego z gry. Poproś gracza o sprawdzenie.

## Refusals

failure-title = To się nie udało
failure-typed = Co było w formularzu
not-found = Nie ma takiej strony ani wpisu.
busy = Trwa rozwiązywanie innych zamków. Spróbuj za chwilę.
store-failed = { $detail }
store-loss = Plik { $file } straciłby { $lost } z { $of } zamków, a żadna decyzja tego nie tłumaczy. Sprawdź, czy plik ini i decyzje są kompletne, lub uruchom build-db --force.
store-damaged = Plik { $file } jest uszkodzony w wierszu { $line }, kolumnie { $column }. Przywróć go lub zastąp przez build-db --force.
store-json = { $file }: wiersz { $line }, kolumna { $column }: { $problem }. Popraw plik w tym miejscu lub przywróć go z systemu kontroli wersji.
store-changed = Plik { $file } został właśnie zmieniony przez coś innego, więc niczego nie zapisano. Spróbuj ponownie.
store-edited-since = Nie da się cofnąć ostatniej decyzji, bo jej wiersz w sekcji „{ $section }” pliku { $file } został potem zmieniony. Najpierw przywróć ten wiersz.
refused-changed = To już się zmieniło, może w innej karcie lub po drugim kliknięciu, więc nic więcej nie zapisano. Spójrz jeszcze raz.
refused-not-applicable = Ta decyzja nie ma tu zastosowania.
refused-same-lock = Zamek jest taki, jak był. Najpierw zmień w wyniku bolec lub powiązanie.
refused-open = Wszystkie bolce są pośrodku, więc zamek jest już otwarty. Ustaw bolce tak, jak pokazuje gra.
refused-texts = Korekta zapisuje tylko zamek, a zmieniono też teksty. Przyjmij zapisze jedno i drugie.
refused-from-game = Ten wpis powstał z listy z gry, więc można zmienić tylko jego teksty.
refused-not-standard = Baza przechowuje tylko zamki z 7 otworami i powiązaniami o jeden krok.
refused-id = Id „{ $id }” jest puste lub należy do innego wpisu. Wybierz inne.
refused-known = Ten zamek jest już w bazie jako „{ $id }”.
refused-unsolvable = Zamek nie został zapisany.
refused-clash = Edytowane pole zmieniło się już gdzie indziej, więc niczego nie zapisano. Widać obie wartości: zapisz ponownie, aby zostawić swoją.
refused-other-texts = Z takim zamkiem wpis należy do innej skrzyni, której tekstów tu nie widać. Zapisz najpierw sam zamek, a potem je edytuj.
refused-no-name = Zostałby bez nazwy. Nadaj mu ją w którymś języku.
refused-too-long = Przekracza limit { $n } znaków. Skróć tekst.
refused-line-break = Zawiera podział wiersza. Zapisz to w jednym wierszu.
refused-control = Zawiera niewidoczny znak sterujący { $code }. Wpisz to na nowo.
refused-too-large = Formularz przekracza limit { $n } MiB. Skróć jego teksty.
bad-lock = To nie jest zamek: { $detail }.
bad-notation = To nie jest zamek w żadnym znanym zapisie.
bad-plate-count = Zamek ma od 2 do 8 płytek, a ten ma { $n }.
bad-pin = Bolec płytki { $plate } musi mieć wartość od { $first } do { $last }.
bad-pins = Wpisz po jednej cyfrze na płytkę, np. 040615.
bad-no-sign = Powiązanie { $link } wymaga znaku + lub -.
bad-self-link = { $link } wiąże płytkę z nią samą. Usuń to.
bad-contradiction = Powiązanie { $link } podano z oboma znakami. Zostaw jedno.
bad-plate = Powiązanie wskazuje płytkę { $plate }, której zamek nie ma.
bad-rules = Powiązania są niezrozumiałe przy „{ $near }”. Zapisz je tak: A:B+,C-;D:E-
