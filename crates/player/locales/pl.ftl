# Model-labelled.

## The frame

language-name = Polski
site = Zamki Gothica
site-about = Wprowadź bolce dowolnego zamka z Gothic 1 Remake i otwórz go krok po kroku na swoim poziomie.
menu = Język i motyw
nav-locks = Skrzynie
nav-map = Mapa
nav-progress = Postęp
nav-review = Przegląd bazy
theme-auto = Auto
theme-light = Jasny
theme-dark = Ciemny
not-found = Nie ma takiej strony ani skrzyni.
unofficial = Nieoficjalny projekt fanowski. THQ Nordic go nie stworzyło, nie zatwierdziło i nie wspiera.
credits = Źródła
credits-game = Grę i jej zamki stworzyło Alkimia Interactive; należą one do THQ Nordic i jego licencjodawców.
credits-modkit = Dane skrzyń pochodzą z ModKitu gry, który podlega zasadom THQ Nordic dla modów:
credits-players = Gracze
credits-community = Gracze zbierają zamki, nazwy i tagi w bazie społeczności:
credits-unlockmyloot = Część nazw i opisów napisali autorzy tego katalogu; obowiązuje dla nich jego licencja:
needs-script = Wprowadzanie bolców wymaga JavaScriptu. Rozwiązania znanych skrzyń są dostępne i bez niego:
load-failed = Nie udało się wczytać solvera. Sprawdź połączenie i odśwież stronę.
offline-ready = Gotowe do pracy offline.
offline-not-ready = Jeszcze nie zapisano do pracy offline.
not-saved = Ta przeglądarka odmawia zapisu. Przed wyjściem skopiuj postęp z jego strony.
server-gone = Serwer nie odpowiada. Czy review-db nadal działa?
link-damaged = Link jest uszkodzony albo tej skrzyni już nie ma. Wprowadź bolce.
back = Wstecz
next = Dalej
cancel = Anuluj
edit = Edytuj
copy = Kopiuj
copied = Skopiowano.
share = Udostępnij

## Locks

plate = Płytka { $n }
plates = Płytki
holes = Otwory w płytce
pins = Bolce
links = Powiązania
link-none = brak powiązania
link-same = w tę samą stronę
link-opposite = w przeciwną stronę
link-count = Powiązania: { $n }
links-removed = Ten poziom usuwa: { $what }.
skill = Poziom
your-skill = Otwieranie zamków
skill-untrained = Brak
skill-trained = Wyszkolony
skill-master = Mistrz
ask-skill = Jaki masz poziom otwierania zamków?
ask-skill-why = Na każdym poziomie zamek jest inny. Odpowiedź zostanie zapamiętana.
link-whose = Jak stoi twój zamek?
link-skill = Ten link powstał dla poziomu: { $what }.
link-start = Na początku
link-halfway = Link pochodzi ze środka rozwiązania. Przyciski powyżej zaczynają od pierwszego kroku.
link-mine = To mój link: kontynuuj stamtąd
returning = Ten zamek został przerwany w połowie. Czy nadal tak stoi?
returning-yes = Tak, kontynuuj stąd
returning-start = Nie, jest na początku
returning-other = Nie: podaj bolce
other-skill = To rozwiązanie nie jest dla twojego poziomu ({ $what }). Wybierz swój, bo zamek się zatnie.
none-at-skill = { $what }: na tym poziomie zamek nie ma rozwiązania.
keys = { $n ->
    [one] { $n } klawisz
    [few] { $n } klawisze
   *[many] { $n } klawiszy
  }
presses = { $n ->
    [one] { $n } ruch
    [few] { $n } ruchy
   *[many] { $n } ruchów
  }
steps = { $n ->
    [one] { $n } krok
    [few] { $n } kroki
   *[many] { $n } kroków
  }
already-open = Już otwarty: wszystkie bolce są pośrodku.
no-combination = Brak rozwiązania: żadne ruchy nie ustawią wszystkich bolców pośrodku. Sprawdź bolce i powiązania.
blocked = Brak rozwiązania: w każdej kolejności któryś bolec trafia na koniec płytki. Sprawdź bolce i powiązania.
too-many-states = Ten zamek ma ponad { $n } stanów, a to granica solvera. Użyj mniej płytek lub otworów.
own-lock = Zamek { $what }
unconfirmed = niepotwierdzony
not-confirmed = Niepotwierdzony przez grę: poziom jest nieznany, a któreś powiązanie może być błędne.

## Entering pins

enter-pins = Wprowadź bolce
pins-about = Dotknij otworu, w którym jest bolec. Płytka 1 jest najbliżej. Zwykle wystarczą trzy lub cztery bolce.
fitting = { $n ->
    [one] Pasuje { $n } skrzynia
    [few] Pasują { $n } skrzynie
   *[many] Pasuje { $n } skrzyń
  }
which-one = Która? Te skrzynie mają takie same bolce.
which-counting = Która? To zależy od tego, z której strony liczono.
choose-one = Która? Wybierz skrzynię z listy.
no-chest-fits = Żadna znana skrzynia nie ma takiego zamka.
nearly-fits = Nic nie pasuje dokładnie. Może któraś z tych?
fits-reversed = Jeśli liczyć płytki od drugiego końca
fits-mirrored = Jeśli liczyć otwory od drugiego końca
fits-both = Jeśli liczyć płytki i otwory od drugiego końca
fits-pin-off = Jeśli bolec { $n } stoi inaczej
fits-links = Powiązania pasują, bolce nie
fits-other-links = Bolce pasują, powiązania nie
fits-other-count = Z inną liczbą płytek
fits-so-far = Pasuje do wszystkiego, co wiesz: rozwiąż stąd
same-lock = Nadal ten zamek? Rozwiąż od tych bolców
same-pins = Ta skrzynia ma te same bolce, ale inne powiązania
counting = Jak liczymy
counting-about = Płytka 1 jest najbliżej ciebie, a otwór 1 po lewej. Zamek otwiera się, gdy każdy bolec jest w otworze 4.
holes-count = Otwory liczymy od 1 do { $n }.
pin-missing = Najpierw ustaw bolec płytki { $n }.
continue = Kontynuuj: { $what }
find = Szukaj lub wklej
enter-links = Wpisz powiązania
unknown-lock = Nie ma jej? Znajdźmy powiązania razem
matrix-about = Wiersz to płytka, którą przesuwasz, a kolumna to ta, która rusza się z nią. Dotknij, by dać + (w tę samą stronę), i ponownie, by dać − (w przeciwną).
solve = Rozwiąż
clear = Wyczyść
random = Losowy zamek
difficulty-easy = Łatwy
difficulty-medium = Średni
difficulty-hard = Trudny
setup-keys = Cyfry ustawiają bolce · Backspace cofa ostatni · W S wybierają płytkę · A D przesuwają jej bolec · Enter rozwiązuje · Esc czyści · Ctrl+K szuka · Ctrl+V wkleja

## A solution

solution = Rozwiązanie
step-of = Krok { $n } z { $all }
step-left = Płytka { $n } w lewo
step-right = Płytka { $n } w prawo
times = { $n ->
    [one] raz
    [few] { $n } razy
   *[many] { $n } razy
  }
left = W lewo
right = W prawo
open = Zamek otwarty.
next-chest = Następna skrzynia
run = Przechodź samoczynnie
recounted = Liczono od drugiego końca. W tych krokach płytka 1 jest najbliżej, a otwór 1 po lewej.
unlinked = Nie ustawiono powiązań, a ma je prawie każdy zamek w grze. Najpierw je wpisz.
not-in-database = Tego zamka nie ma w bazie, więc rozwiązanie jest dobre tylko wtedy, gdy dobre są twoje powiązania.
edit-lock = Edytuj zamek
copy-link = Kopiuj link
codes = Kody dla innych stron
code-gothic = Zwykły tekst, na czat
code-dotted = Dla gothic-lockpick
code-byte-array = Dla unlockmyloot.com
code-json = JSON, dla programów
hands = Sterowanie i głos
fewest-keys = Najmniej klawiszy
fewest-presses = Najmniej ruchów
fewest-about = Ruch przesuwa płytkę. Klawisze liczą też przechodzenie między płytkami.
keyboard = Klawiatura
controller = Pad
swap = Zamień lewo i prawo
swapped = Lewo i prawo są zamienione.
swap-back = Przywróć
speak = Czytaj kroki na głos
awake = Nie wygaszaj ekranu
pace = Tempo samoczynnego przechodzenia, od wolnego do szybkiego
walk-keys = Spacja dalej · Backspace wstecz · W S A D powtarzają pomyłkę · Esc lub cyfra zaczyna następną skrzynię

## Seeing the lock

see-picture = Obraz
see-window = Obserwuj grę
see-camera = Kamera
watching-window = Obserwuję grę
watching-camera = Kamera jest włączona
watch-stop = Stop
watch-mute = Wycisz
watch-unmute = Włącz głos
watch-float = Pokaż nad grą
watch-waiting = Zacznij otwierać zamek w grze. Żaden obraz nie opuszcza tego urządzenia.
watch-black = Obraz jest czarny. Ustaw w grze okno bez ramki albo zatrzymaj i udostępnij cały ekran. Możesz też kontynuować ręcznie.
watch-aim = Skieruj aparat na zamek tak, aby stał prosto i wypełniał przerywaną ramkę. Żaden obraz nie opuszcza tego urządzenia.
watch-reset = Żaden znany zamek tak się nie zaczyna. Naciśnij R, aby cofnąć płytki. Jeśli nadal nie podam skrzyni, wybierz inną płytkę, a znajdziemy powiązania.
watch-wizard = Widzę, co się przesuwa. Daj znać tylko o zacięciu.
doubt-black = Obraz jest czarny.
doubt-no-lock = Nie widzę zamka. Powinien być prosto, ostry i duży, ze wszystkimi płytkami w kadrze.
doubt-cut = Zamek jest ucięty. Zostaw wokół niego trochę miejsca.
doubt-unclear = Niektórych otworów nie widać wyraźnie. Odsuń kursor z zamka, unikaj odblasków i nie ruszaj kamerą.
doubt-upside-down = Zamek jest do góry nogami. Obróć obraz.
doubt-several = Widzę więcej niż jeden zamek. Pokaż mi tylko grę.
read-pins = Odczytano z obrazu: { $what }.
read-selected = Wybrana jest płytka { $n }.
read-correct = Popraw
read-no-chest = Żaden znany zamek tak się nie zaczyna. Jeśli płytki były ruszane, naciśnij R i zrób nowe zdjęcie.
read-not-sure = Nie udało się odczytać tego obrazu.
unseen-window-refused = Nie udostępniono okna. Spróbuj ponownie i wybierz grę albo kontynuuj ręcznie. Jeśli nie było pytania, zezwól przeglądarce na nagrywanie ekranu.
unseen-window-missing = Nie udało się udostępnić tego okna. Spróbuj z całym ekranem albo kontynuuj ręcznie.
unseen-camera-refused = Brak zgody na kamerę. Zezwól na nią tej stronie w ustawieniach przeglądarki albo kontynuuj ręcznie.
unseen-camera-missing = Nie udało się włączyć kamery. Zamknij aplikacje, które jej używają, i spróbuj ponownie albo kontynuuj ręcznie.
unseen-ended = Nie widzę już gry. Włącz obserwowanie ponownie albo kontynuuj stąd ręcznie.
unseen-file = Przeglądarka nie może otworzyć tego pliku jako obrazu. Użyj PNG, JPEG lub WebP.
unseen-reader = Moduł odczytu się nie wczytał. Za pierwszym razem potrzebuje połączenia. Spróbuj ponownie albo kontynuuj ręcznie.
unseen-floating = Małe okno się nie otworzyło. Kroki są nadal pokazywane tutaj.

## When it goes wrong

trouble = Coś poszło nie tak
trouble-title = Co widzisz?
jammed-about = Ostatni ruch niczego nie przesunął
differs = Zamek wygląda inaczej
differs-about = Inne bolce albo wybrana jest inna płytka
way-out = Cofnij płytki na start
way-out-about = To się nie zatnie i nie kosztuje wytrycha
way-out-wait = Odczekaj pięć sekund: po złamaniu gra nie przyjmuje klawiszy.
way-out-reset = Naciśnij R, czyli reset, i odczekaj dwie sekundy. To nie kosztuje wytrycha.
way-out-select = Naciśnij S ×{ $n }. To wybierze płytkę 1, najbliższą.
way-out-done = Gotowe
leaving-costs = Zostań przy zamku: odejście po zacięciu podobno kosztuje wytrych.
pick-title = Czy wytrych jest cały?
entry-title = Gdzie są teraz bolce?
entry-about = Porównaj każdy rząd z grą i popraw te, które się różnią.
entry-pictures = A może to jeden z tych?
entry-repeat = Albo powtórz swoje klawisze
entry-done = Tak stoją
selected-about = Która płytka jest wybrana? Gra barwi ją na niebiesko.
selected-missing = Najpierw wskaż wybraną płytkę.
select-plate = Wybierz płytkę { $n }
other-lock = To inny zamek? Naciśnij R i podaj jego bolce
look-title = Który obrazek to teraz twój zamek?
look-about = Od tego zależy następny ruch. Cyfry to otwory, od płytki 1.
look-open-title = Czy zamek się otworzył?
look-open-about = Jeśli tak, dotknij obrazka ze wszystkimi bolcami na środku. Jeśli nie, dotknij tego, który pasuje.
identify-title = Przed którym z nich stoisz?
identify-about = Przyjrzyj się dobrze, a unikniesz zacięcia. Płytka 1 jest najbliżej ciebie, a otwór 1 na jej lewym końcu, przy wycięciu. Jeśli nie wiesz, podaj bolce.
look-none = Żaden: podaj bolce
checking = Po tych krokach zapytam, jak stoi zamek.
checking-watched = Te ruchy powiedzą mi więcej o zamku.
may-jam = Ten jeden ruch może się zaciąć. Żaden bezpieczny nie pokaże mi, który to zamek.
rival-chest = „{ $what }” zaczyna się od tych samych bolców. Płytki pokażą, który to zamek.
guess-skill = Płytki ruszają się jak na poziomie „{ $what }”. Dla tego zamka tak przyjmuję.
guess-sides = Lewo i prawo zdają się zamienione. Dla tego zamka klawisze to uwzględniają.
guess-chest = Twoje bolce pasują do tej skrzyni, a nie do wybranej.
guess-links = Płytki pokazują, że jedno powiązanie było błędne. Korzystam z poprawionego zamka.
opened-at-skill = Ten zamek otworzył się na poziomie „{ $what }”.
opened-swapped = Otworzył się z zamienionymi stronami.
keep = Zapamiętaj
kept = Zapamiętano dla następnych skrzyń.
jammed = Zacięło się
still-shut = Nadal zamknięty
broke = Wytrych pękł
resume = Wróć do kroków
solve-here = Rozwiąż stąd
plate-up = Dalsza płytka
plate-down = Bliższa płytka
press-jams = Ten ruch blokuje płytka { $n }.
broke-about = Złamanie cofa bolce tylko bez wyszkolenia.
broke-not = Wytrych jest cały

## The wizard

wizard = Szukanie powiązań
wizard-about = Płytka może ciągnąć inne: to jej powiązania. Wybierz wskazaną płytkę, naciśnij raz i zaznacz, co jeszcze się ruszyło.
wizard-start = Pomóż je znaleźć
wizard-known = Znane płytki: { $n } z { $all }
wizard-jams-left = { $n ->
    [one] Następne zacięcie złamie wytrych
    [few] Do złamania najwyżej { $n } zacięcia
   *[many] Do złamania najwyżej { $n } zacięć
  }
wizard-prepare = Najpierw zrób miejsce. To się nie zatnie.
wizard-press = Naciśnij raz i patrz.
wizard-risk = Ryzyko zacięcia: { $n }%.
wizard-mark = Płytka { $n } powinna być niebieska. Zaznacz, co ruszyło razem lub przeciw, aż rzędy się zgodzą.
wizard-pressed = Tę przesuwasz
slid-same = Razem
slid-opposite = Przeciw
wizard-moved = Tak wygląda
wizard-undo = Popraw ostatnią odpowiedź
wizard-keys = Cyfra płytki oznacza ją: razem, przeciw lub w miejscu · Enter odpowiada · Backspace poprawia odpowiedź
wizard-correcting = Nie naciskaj ponownie. Co się stało przy tym ruchu?
wizard-not-pressed = Jeszcze nie naciśnięto
wizard-which-plate = Naciśnij S ×{ $n }. Która płytka jest wtedy niebieska, według twojego liczenia?
wizard-recheck = Wcześniejsza odpowiedź była błędna
wizard-retry = Sprawdź ponownie
wizard-unsolvable = Z tymi powiązaniami zamek się nie otworzy, więc któraś odpowiedź była błędna.
wizard-done = Wszystkie powiązania są znane.
wizard-stuck = Według odpowiedzi pozostałe płytki nigdy się nie ruszą. Któreś zacięcie było pewnie pomyłką, a zamek nie jest jeszcze znany.
wizard-contradiction = Ta odpowiedź nie tłumaczy, czemu płytka { $n } się zacięła. Popraw ją, jeśli była błędna.
wizard-impossible-jam = Żaden bolec nie stał na końcu płytki, więc ten ruch nie mógł się zaciąć. Sprawdź bolce.
wizard-impossible-move = Płytka { $n } stała na końcu i nie mogła się tam przesunąć. Sprawdź odpowiedź i bolce.

## Chests

search = Nazwa, miejsce, bolce lub link
chests = { $n ->
    [one] { $n } zamek
    [few] { $n } zamki
   *[many] { $n } zamków
  }
some-words = Żadna skrzynia nie ma wszystkich tych słów. Te mają większość.
nothing-found = To nie zamek i żadna skrzynia tak się nie nazywa.
lock-damaged = To wygląda na zamek, ale część zapisu jest błędna lub ucięta.
only-pins = Tylko bolce, jeszcze bez powiązań
region-about = { $what }: wszystkie zamknięte skrzynie i drzwi w Gothic 1 Remake, z rozwiązaniami.
chest-about = Jak otworzyć „{ $what }” (bolce { $pins }) w Gothic 1 Remake, na każdym poziomie.
play = Krok po kroku
tier = Trudność { $n }
door = Drzwi
unused = Gra definiuje ten zamek, ale nigdzie go nie używa.
key = Klucz
loot = Łup
where = Gdzie to jest
picture = Zdjęcie { $n }
source = Źródło: { $what }
other-names = Inne nazwy
moves-legend = Krok to płytka, kierunek i liczba ruchów. Płytka 1 jest najbliżej.

## Sending

add-lock = Dodaj ten zamek do bazy
send-lock = Wyślij ten zamek
suggest-name = Zaproponuj lepszą nazwę
name-it = Co to jest i gdzie?
open-issue = Otwórz zgłoszenie
send-about = Nic nie wysyła się samo. Przekaż ten tekst osobie prowadzącej stronę.

## The map and progress

any-region = Regiony
any-tier = Trudność
any-loot = Łup
north = Pn
zoom-in = Przybliż
zoom-out = Oddal
opened = Otwarty
opened-of = Otwarto { $n } z { $all }
regions = Regiony
recent = Ostatnie
own-locks = Twoje zamki
shut-here = Jeszcze zamknięte w pobliżu
shut-near = Jeszcze zamknięte obok „{ $what }”
progress-about = Postęp zostaje w tej przeglądarce, a Safari usuwa go po tygodniu bez wizyty. Aplikacja na ekranie głównym ma własny. Skopiuj go tutaj i wklej tam albo wyeksportuj plik.
copy-progress = Skopiuj mój postęp
paste-progress = Wklej postęp tutaj
export = Eksport
import = Import
imported = Ten postęp dodano do twojego.
import-failed = To nie jest postęp z tej strony. Niczego nie zmieniono.
forget = Zapomnij wszystko
forget-sure = Zapomnieć wszystkie otwarte skrzynie i własne zamki na tym urządzeniu?

## The guide

lock-cut-off = Kod jest ucięty. Skopiuj go jeszcze raz w całości.
unknown-link = Nie znamy tego linku. Wpisz nazwę albo bolce.
no-such-chest = Nie ma takiej skrzyni: { $what }.
similar-ids = Te mają tylko podobne identyfikatory.
nothing-passes = Żadna skrzynia nie pasuje do tych filtrów.
fit-elsewhere = Jeszcze { $n } w innych regionach
ore = { $what } rudy
worth-left = zostało za { $what }
opened-count = otwarte: { $n }
worth-in-ore = Wartość w rudzie
filters = Filtry i kolejność
one-item = Jeden przedmiot
unopened-only = Nieotwarte
any-sort = Kolejność
sort-fit = Wg trafności
sort-name = Wg nazwy
sort-worth = Najcenniejsze
sort-distance = Najbliższe
sort-keys = Najszybsze
any-here = Gdzie jestem?
i-am-at = Jestem: { $what }
i-am-here = Jestem tutaj
from-you = od twojego miejsca: { $what }
say-where = Powiedz, gdzie jesteś: wybierz miejsce powyżej albo zaznacz ostatnio otwartą skrzynię.
landmarks = Znane miejsca
as-list = Jako lista
metres = { $what } m
cluster = Zamków tutaj: { $what }. Przybliż
outside-view = Poza widokiem: { $what }
map-legend = Dotknij liczby, by przybliżyć, albo punktu, by go zobaczyć. Trójkąty są wyżej lub niżej. Drzwi są niebieskie, otwarte zamki zielone, a klucze fioletowe. Niebieski pierścień to ty.
map-keys = Tab przechodzi po punktach · Enter otwiera · Strzałki przesuwają · + i - zmieniają skalę
round-plan = Zaplanuj obchód
round-next = Dalej w obchodzie
round-done = Obchód skończony
round-length = Zostało: { $n } m w linii prostej
round-skip = Pomiń
round-end = Zakończ
round-end-sure = Zakończyć obchód? Otwarte skrzynie pozostaną zaznaczone.
holder-character = Nosi:
holder-chest = Leży w:
holder-corpse = Do znalezienia:
holder-unknown = Nie wiadomo, kto to ma ani gdzie leży.
unplaced = Bez znanego miejsca: jeszcze { $n }
way-from-you = od ciebie { $what }
usually = zwykle: { $what }
who-has-it = Kto to ma
in-chests = W zamkniętych skrzyniach: { $n }
list-and-filter = Sortuj i filtruj
it-opens = Otwiera
item-about = { $what } w Gothic 1 Remake: wartość oraz skrzynie i postacie, które to mają.
