# Model-labelled translations of en.ftl.

## The frame

language-name = Українська
site = Замки Готики
to-content = До вмісту
nav-overview = Огляд
nav-queue = Черга
nav-translations = Переклади
nav-history = Історія
nav-locks = Замки
nav-solve = Розв’язувач
theme-auto = Тема як у системі
theme-light = Світла тема
theme-dark = Темна тема
notice-saved = Збережено.
notice-unchanged = Змін немає, зберігати нічого.
notice-undone = Скасовано.
last-verdict = Останнє рішення:
undo = Скасувати
previous = Назад
next = Далі
all = Усі
save = Зберегти
cancel = Скасувати
edit = Змінити
filter = Фільтр
reload = Спробувати ще раз

## Locks

lock = Замок
plate = Пластина
plates = Пластин
holes = Отворів
pins = Штифти
pins-from-zero = Штифти, від 0 до 6
links = Зв’язки
skill-untrained = Без навички
skill-trained = Навчений
skill-master = Майстер
presses = { $n ->
    [one] { $n } натискання
    [few] { $n } натискання
   *[many] { $n } натискань
  }
steps = { $n ->
    [one] { $n } крок
    [few] { $n } кроки
   *[many] { $n } кроків
  }
already-open = Замок уже відкрито: усі штифти в центрі.
no-combination = Розв’язку немає: жодні натискання не ставлять усі штифти в центр. Перевірте штифти та зв’язки.
blocked = Розв’язку немає: за будь-якого порядку штифт упирається в край. Перевірте штифти та зв’язки.
too-many-states = Замок має понад { $n } станів — це межа розв’язувача. Зменште кількість пластин або отворів.

## The overview and the queue

waiting = Чекають на рішення: { $n }
entries = Записів, розв’язаних і перевірених: { $n }.
rejected = Записів пропущено, доки не виправлено файл: { $n }
rejected-missing = Немає штифтів або зв’язків. Додайте їх.
rejected-placeholder = Усі штифти нульові, це заглушка. Введіть справжні.
rejected-twice = Поле вказано двічі, по-різному. Залиште правильне.
rejected-split = Схоже на продовження зв’язків. Приєднайте його до рядка rules=.
start = Почати розгляд
accept-all = Прийняти всі…
accept-these = Прийняти пропозиції: { $n }
bulk-about = Вони збережуться одним рішенням, і одне скасування поверне все.
bulk-passed-over = Не збережеться:
bulk-left = Без пропозиції, залишаться в черзі: { $n }.
skipped = Це був останній пункт. Ще чекають на рішення: { $n }.
queue-done = Черга порожня. Перезберіть базу, щоб рішення потрапили до chests.json.
queue-none-here = Під цей фільтр нічого не підходить.
coverage = Замки гри в базі
coverage-unsynced = Враховано лише прийняті замки. Запустіть sync-game, щоб звірити з усією грою.
region = Регіон
languages = Мови
kind-dedup = Дублікати
kind-orphan = Без замка
kind-changed = Змінено
kind-unsolvable = Нерозв’язний
kind-enrich = Доповнення
kind-conflict = Конфлікт
kind-add = Новий замок
kind-game = Замок гри
kind-fix = Виправлення
kind-unknown = Невідомий
kind-text = Текст
kind-chest = Скриня
kind-retired = Вилучено з гри
about-dedup = Кілька записів з одним замком
about-orphan = Рішенню більше нічого не відповідає
about-changed = Файл ini змінився після рішення
about-unsolvable = Замок у такому вигляді не відкрити
about-enrich = unlockmyloot або гравець має тексти, яких у нас немає
about-conflict = unlockmyloot має інші штифти за тих самих зв’язків
about-add = unlockmyloot або гравець має замок, якого в нас немає
about-game = У списку гри новий або змінений замок
about-fix = Запис майже збігається із замком гри
about-unknown = Запис не схожий на жоден замок гри
about-text = Назва, опис або тег мають хибний вигляд
about-chest = Записи скрині розходяться, або назва порожня чи чужа
about-retired = Прийнятого замка більше немає в грі
unnamed = Скрині, яким ще потрібна справжня назва: { $n }

## Why an item is in the queue

note-dedup = Записів з однаковими штифтами та зв’язками: { $n }.
note-orphan = Цим рішенням більше нічого не відповідає: { $decisions }.
note-nearest = Якщо прийняти, вони перейдуть до найближчого замка ({ $cause }).
note-changed = Запис в ini змінився після вашої правки. Прийміть зміну або відхиліть, щоб залишити своє.
note-unsolvable = Замок не має розв’язку й до бази не потрапляє. Виправте штифти чи зв’язки або вилучіть його.
note-enrich = unlockmyloot має той самий замок і тексти, яких у нас немає: { $places }.
note-conflict = unlockmyloot має ті самі зв’язки, але інші штифти.
note-add = Цей замок є в unlockmyloot, а в нас немає.
note-game-new = { $id } — новий замок у списку гри. Якщо прийняти, з’явиться запис для кожної навички.
note-game-changed = { $id } змінився у списку гри, відколи його прийняли.
note-fix = Такого замка у грі немає. Імовірно, це { $ids }, { $skill } ({ $cause }).
note-unknown = Такого замка у грі немає, і схожих теж. Залиште його або вилучіть.
note-spellings = Один тег написано по-різному: { $spellings }.
note-sample = Це сторінка-зразок, а не справжній сайт.
note-baseline = Правок, які не пам’ятають, що замінили: { $overrides }. Відмінних записів під ними: { $records }. Прийміть, щоб вважати теперішній ini переглянутим: тоді все нове потрапить у чергу.
note-departed = Запис відійшов від цього вивіреного замка і став другою скринею. Вкажіть, який замок правильний, або що скрині різні.
note-game-facts = Замок { $id } не змінився, але для нього є нові відомості або назви.
note-retired = У грі більше немає { $id }. Якщо прийняти, його записи зникнуть, а тексти залишаться в рішеннях на випадок повернення.
note-reworded = Коли текст перекладали, він був таким: «{ $was }». Перевірте мови: { $languages }.
trouble-disagree = У записах є те, чого немає в скрині. За рештою назв її й далі можна буде знайти.
trouble-junk = З назви не зрозуміло, яка це скриня.
trouble-shared = Інша скриня має таку саму назву.
trouble-twin = Інша скриня має той самий замок, тож тексти записів можуть стосуватися будь-якої. Візьміть ті, що пасують цій.
side-ours = Гра згодна з нами.
side-theirs = Гра згодна з ними.
side-both = У грі є обидва.
side-neither = У грі немає жодного з них.
side-unknown = Запустіть sync-game, щоб дізнатися, хто має рацію.
orphaned-override = правка
orphaned-translations = переклади
orphaned-drop = вилучення
orphaned-correction = виправлення
orphaned-not-duplicates = «не дублікати»
mistake-none = ті самі штифти та зв’язки
mistake-near = майже збігається: { $differences }
mistake-reversed = зв’язки ті самі, а штифти записано у зворотному порядку
mistake-shifted = зв’язки ті самі, а всі штифти зсунуто на одиницю
mistake-other-pins = зв’язки ті самі, а штифти, можливо, записано посеред зламу
difference-pin = штифт { $plate } — { $recorded }, а має бути { $right }
difference-missing = бракує { $link }
difference-extra = зайвий зв’язок { $link }
difference-sign = замість { $recorded } має бути { $right }
check-glossary-missing = У вихідному тексті є «{ $found }», отже, тут потрібно «{ $expected }».
check-wrong-form = Замість «{ $found }» потрібно «{ $expected }».
check-for-editing = Виправте текст самі: разом із терміном можуть змінитися закінчення.
check-unchanged = Текст залишився без перекладу.
check-wrong-script = Текст написано не тією абеткою.
check-wrong-language = Схоже, текст іншою мовою ({ $found }).
check-numbers = Тут числа [{ $found }], а у вихідному тексті [{ $expected }].
check-encoding = Частину символів зіпсовано — схоже на хибне кодування.
check-length = Символів у тексті: { $found }, у вихідному: { $expected }.
check-digits-only = Назва складається лише з цифр.
check-editor-note = У назві залишилася позначка редактора.
check-stray-quotes = Є зайві лапки.

## An item

verdict-accept = Прийняти
verdict-reject = Відхилити
verdict-distinct = Не дублікати
verdict-correct = Виправити замок
verdict-drop = Вилучити замок
verdict-forget = Видалити рішення
verdict-skip = Пропустити
verdict-dismiss = { dismiss }
verdict-split = Розібрати по одному
discard-typed = Те, що ви ввели, не збережеться. Продовжити?
drop-replaced = Якщо прибрати запис, його замінить запис зі списку гри, а тексти скрині збережуться.
clash-saved = Тим часом збережено:
clash-keep = Залишити це
chest-texts = Назва, опис, теги й зображення належать скрині й потрапляють у її записи для кожної навички.
chest-twins = Цей замок стоїть на двох скринях, і кожна має свої тексти. Щоб редагувати їх, відкрийте скриню за посиланням.
role-chest = Скриня
dismiss = Не помилка
choices = Варіанти
proposed = пропонується
bulk-typed = В одному з цих пунктів є введений вами текст, і «Прийняти всі» його не збереже. Продовжити?
pick-move = Перенести на найближчий замок
pick-curated = Правильний вивірений замок
pick-ini = Правильний новий замок з ini
pick-keep = Залишити
pick-ours = Залишити штифти запису { $n }
pick-theirs = Дати запису { $n } їхні штифти
pick-both = Залишити обидва замки
role-ini = Файл ini, рядок { $n }
role-override = Виправлено раніше
role-addition = Додано раніше
role-derived = Створено за списком гри
role-ini-before = Файл ini, раніше
role-ini-now = Файл ini, зараз
role-orphan = Рішення без замка
role-sample = Сторінка-зразок
role-game = Гра
role-game-before = Гра, як було прийнято
result = Підсумок
take-all = Узяти все
take-one = Узяти із запису { $n }
taken-from = із
source = Джерело: { $source }
field-name = Назва
field-desc = Опис
field-tags = Теги
one-a-line = По одному в рядку
field-id = Ідентифікатор
field-img = Зображення
field-pos = Штифти
field-pins = Штифти
field-rules = Зв’язки
field-lock = Замок
field-ids = У грі
field-skill = Навичка
field-kind = Об’єкт
field-tier = Складність
field-keys = Ключі
field-loot = Здобич
field-at = Місце
field-aliases = Інші назви
field-holders = Де лежить
object-chest = Скриня
object-door = Двері
object-unused = Немає: гра не використовує цей замок
item-keys = Клавіші: A прийняти · C виправити · R відхилити · D вилучити · S пропустити · B назад · U скасувати · 1–9 узяти запис · E правити · Esc вийти з поля · Ctrl+Enter прийняти з поля
drop-entry = Вилучити запис
show-lock = Показати замок
add-title = Додати замок до бази
add-about = Дайте назву хоча б однією мовою. Порожній ідентифікатор складеться з назви.
add-known = Цей замок уже є в базі:

## History and rebuilding

history-about = Скасування знімає найновіше рішення — скільки завгодно разів поспіль.
history-empty = Рішень поки немає.
history-more = Показати все: ще { $n }
act-accept = Прийнято
act-reject = Відхилено
act-distinct = Не дублікати
act-drop = Вилучено
act-correct = Виправлено
act-edit = Змінено
act-add = Додано
act-bootstrap = Перенесено
act-import = Імпортовано
act-approve = Схвалено
act-dismiss = Не помилка
act-finalize = Затверджено
act-other = Вирішено
rebuild = Перезібрати
rebuild-done = Файл chests.json перезібрано
rebuild-preview = Що змінить перезбирання
rebuild-same = Змін немає.
rebuild-counts = Додано: { $added }, видалено: { $removed }, змінено: { $changed }.
rebuild-more = І ще { $n }. Перезбирання перелічує все у { $report }.
change-added = додано
change-removed = видалено
change-changed = змінено
change-corrected = виправлено
change-dropped = прибрано
change-undropped = більше не прибрано
change-translated = переклад
change-staged = чорновий переклад
change-seen = переглянуто, без змін
change-unknown = з новішої версії, скасувати не можна
rebuild-facts = Ті самі записи, але з іншими відомостями або в іншому порядку.
rebuild-refused = Перезбирання буде відхилено.

## Translations

staged = Перекладів на перевірці: { $n }
staged-none = Запустіть translate-gaps --export, перекладіть файли й завантажте їх через translate-gaps --import.
staged-stale = Вихідний текст змінився або зник. Видаліть переклад і повторіть експорт.
staged-text = Ваш переклад
staged-emptied = Текст порожній, тому нічого не збережено. Введіть переклад або відкиньте його.
staged-ready = готовий
staged-approved = схвалений
approve = Схвалити
discard = Видалити
use-fix = Виправити так
finalize = Затвердити готові: { $n }

## Tags and submissions

note-region-tags = Ці теги лише повторюють регіон «{ $region }», за яким його скрині й так знаходяться: { $tags }. Якщо прийняти, їх буде знято з цих скринь.
note-glossary-spelling = У глосарії — «{ $right }», а в тегах: { $tags }.
tags-about = Позначте теги, потім дайте їм одну назву або видаліть їх. Усі скрині й записи зміняться одним рішенням.
tags-proposals = Пропозиції є в черзі.
tags-to = Новий тег
tags-rename = Перейменувати або об’єднати
tags-delete = Видалити всюди
tags-none = Позначте хоча б один тег і, якщо не видаляєте його, введіть новий.
nav-submit = Надіслане гравцями
submit-about = Вставте те, що надіслали гравці: тексти із сайту, блоки ini, посилання й повідомлення з чату, скільки завгодно.
submit-from = Джерело
submit-send = Поставити в чергу
submit-tally = У черзі: { $queued }, вже відомо: { $known }, не прочитано: { $unreadable }
note-submitted = Надіслав гравець ({ $from }).
news-lock = Це новий замок.
news-unsure = Це новий замок, і невідомо, чи його штифти рахуються з 0, чи з 1. Запитайте гравця або виберіть самі.
news-texts = Замок у нас є, а цих текстів немає.
role-submission = Як надіслано
pick-counted-from = Додати, рахуючи штифти з { $n }
pick-as-sent = Додати як надіслано
fate-queued = У черзі: { $kind }.
fate-known = Уже відомий як { $id }.
fate-repeated = Уже відомий: його надсилали раніше ({ $from }).
fate-dropped = Уже відомий: ви вилучили цей замок.
fate-unreadable = Не вдалося прочитати.
fault-no-lock = Тут немає замка.
fault-no-links = Немає зв’язків. Запитайте їх у гравця.
fault-no-pins = Немає штифтів. Запитайте їх у гравця.
fault-record = Штифти або зв’язки вказано двічі чи у два рядки. Залиште по одному рядку.
fault-unsolvable = Цей замок не має розв’язку й не схожий на жоден замок гри. Попросіть гравця перевірити.

## Finding a lock

search = Назва, місце або штифти (Ctrl+K)
chests = { $n ->
    [one] { $n } замок
    [few] { $n } замки
   *[many] { $n } замків
  }
tags = Теги

solve = Розв’язати
left = ліворуч
right = праворуч
wizard-impossible-jam = Жоден штифт не стояв скраю, тож хід не міг упертися. Перевірте штифти.
wizard-impossible-move = Пластина { $n } стояла скраю й не могла зсунутися туди. Перевірте відповідь і штифти.

## Refusals

failure-title = Не вдалося
failure-typed = Що було у формі
not-found = Такої сторінки чи запису немає.
busy = Усі розв’язувачі зайняті. Спробуйте трохи згодом.
store-failed = Помилка під час роботи з файлами: { $detail }
store-loss = { $file } втратить замків: { $lost } з { $of }, і жодне рішення цього не пояснює. Перевірте, чи цілі ini та рішення, або запустіть build-db --force.
store-damaged = { $file } пошкоджено: рядок { $line }, стовпець { $column }. Відновіть його або замініть через build-db --force.
store-json = { $file }: рядок { $line }, стовпець { $column }: помилка в JSON ({ $problem }). Виправте файл або відновіть його з git.
store-changed = { $file } щойно змінила інша програма, тому нічого не збережено. Спробуйте ще раз.
store-edited-since = Останнє рішення не можна скасувати: його рядок у розділі «{ $section }» файлу { $file } відтоді редагували. Спершу поверніть його.
refused-changed = Це вже змінилося — можливо, в іншій вкладці або від другого клацання, — і більше нічого не збережено. Перегляньте ще раз.
refused-not-applicable = Таке рішення тут не застосовне.
refused-same-lock = Замок залишився тим самим. Спершу змініть у підсумку штифт або зв’язок.
refused-texts = Виправлення зберігає лише замок, а ви змінили й тексти. «Прийняти» збереже все.
refused-from-game = Запис створено за списком гри, тому змінювати можна лише тексти.
refused-not-standard = У базі зберігаються лише замки з 7 отворами та зв’язками на один крок.
refused-id = Ідентифікатор «{ $id }» порожній або зайнятий іншим записом. Виберіть інший.
refused-known = Цей замок уже є в базі: «{ $id }».
refused-unsolvable = Замок не збережено.
refused-clash = Поле, яке ви редагували, уже змінили деінде, тому нічого не збережено. Показано обидва значення: збережіть знову, щоб залишити своє.
refused-other-texts = З таким замком це інша скриня, і її текстів ви не бачили. Спершу збережіть лише замок, потім редагуйте тексти.
refused-no-name = Не залишиться назви. Вкажіть її хоча б однією мовою.
refused-too-long = Довше за межу в { $n } знаків. Скоротіть.
refused-line-break = Тут є перенесення рядка. Напишіть в один рядок.
refused-control = Тут є невидимий керівний символ { $code }. Наберіть заново.
refused-too-large = Форма більша за межу в { $n } МіБ. Скоротіть тексти.
bad-lock = Це не замок: { $detail }.
bad-notation = Це не схоже на замок у жодній із нотацій.
bad-plate-count = У замку від 2 до 8 пластин, а тут { $n }.
bad-pin = Штифт пластини { $plate } має бути від { $first } до { $last }.
bad-pins = Пишіть по одній цифрі на пластину, наприклад 040615.
bad-no-sign = Зв’язку { $link } потрібен знак + або -.
bad-self-link = { $link } пов’язує пластину із нею самою. Приберіть цей зв’язок.
bad-contradiction = Зв’язок { $link } задано в обидва боки. Залиште один.
bad-plate = У зв’язку вказано пластину { $plate }, якої в замку немає.
bad-rules = Зв’язки незрозумілі біля «{ $near }». Пишіть так: A:B+,C-;D:E-
