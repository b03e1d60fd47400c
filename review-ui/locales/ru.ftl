# Model-labelled translations of en.ftl.

## The frame

language-name = Русский
site = Замки Готики
to-content = К содержимому
nav-overview = Обзор
nav-queue = Очередь
nav-translations = Переводы
nav-history = История
nav-locks = Замки
nav-solve = Решатель
theme-auto = Тема как в системе
theme-light = Светлая тема
theme-dark = Тёмная тема
notice-saved = Сохранено.
notice-unchanged = Изменений нет, сохранять нечего.
notice-undone = Отменено.
last-verdict = Последнее решение:
undo = Отменить
previous = Назад
next = Дальше
all = Все
save = Сохранить
cancel = Отмена
edit = Изменить
filter = Фильтр
reload = Повторить

## Locks

lock = Замок
plate = Пластина
plates = Пластин
holes = Отверстий
pins = Штифты
pins-from-zero = Штифты, от 0 до 6
links = Связи
skill-untrained = Без навыка
skill-trained = Обучен
skill-master = Мастер
presses = { $n ->
    [one] { $n } нажатие
    [few] { $n } нажатия
   *[many] { $n } нажатий
  }
steps = { $n ->
    [one] { $n } шаг
    [few] { $n } шага
   *[many] { $n } шагов
  }
already-open = Замок уже открыт: все штифты в центре.
no-combination = Решения нет: никакие нажатия не ставят все штифты в центр. Проверьте штифты и связи.
blocked = Решения нет: при любом порядке штифт упирается в край. Проверьте штифты и связи.
too-many-states = У замка больше { $n } состояний — это предел решателя. Уменьшите число пластин или отверстий.

## The overview and the queue

waiting = Ждут решения: { $n }
entries = Записей, решённых и проверенных: { $n }.
rejected = Записей пропущено, пока не исправлен файл: { $n }
rejected-missing = Нет штифтов или связей. Добавьте их.
rejected-placeholder = Все штифты нулевые, это заглушка. Введите настоящие.
rejected-twice = Поле указано дважды, по-разному. Оставьте верное.
rejected-split = Похоже на продолжение связей. Присоедините его к строке rules=.
start = Начать разбор
accept-all = Принять все…
accept-these = Принять предложения: { $n }
bulk-about = Они сохранятся одним решением, и одна отмена вернёт всё.
bulk-passed-over = Не сохранится:
bulk-left = Без предложения, останутся в очереди: { $n }.
skipped = Это был последний пункт. Ещё ждут решения: { $n }.
queue-done = Очередь пуста. Пересоберите базу, чтобы решения попали в chests.json.
queue-none-here = Под этот фильтр ничего не подходит.
coverage = Замки игры в базе
coverage-unsynced = Учтены только принятые замки. Запустите sync-game, чтобы сверить со всей игрой.
region = Регион
languages = Языки
kind-dedup = Дубли
kind-orphan = Без замка
kind-changed = Изменено
kind-unsolvable = Нерешаемый
kind-enrich = Дополнение
kind-conflict = Конфликт
kind-add = Новый замок
kind-game = Замок игры
kind-fix = Исправление
kind-unknown = Неизвестный
kind-text = Текст
kind-chest = Сундук
kind-retired = Убран из игры
about-dedup = Несколько записей с одним замком
about-orphan = Решению больше ничего не соответствует
about-changed = Файл ini изменился после решения
about-unsolvable = Замок в таком виде не открыть
about-enrich = У unlockmyloot или у игрока есть тексты, которых нет у нас
about-conflict = У unlockmyloot другие штифты при тех же связях
about-add = У unlockmyloot или у игрока есть замок, которого нет у нас
about-game = В списке игры новый или изменённый замок
about-fix = Запись почти совпадает с замком игры
about-unknown = Запись не похожа ни на один замок игры
about-text = Название, описание или тег выглядят неверно
about-chest = Записи сундука расходятся, либо имя пустое или чужое
about-retired = Принятого замка больше нет в игре
unnamed = Сундуки, которым ещё нужно настоящее имя: { $n }

## Why an item is in the queue

note-dedup = Записей с одинаковыми штифтами и связями: { $n }.
note-orphan = Этим решениям больше ничего не соответствует: { $decisions }.
note-nearest = Если принять, они перейдут к ближайшему замку ({ $cause }).
note-changed = Запись в ini изменилась после вашей правки. Примите изменение или отклоните, чтобы оставить своё.
note-unsolvable = У замка нет решения, и в базу он не попадает. Исправьте штифты или связи либо исключите его.
note-enrich = У unlockmyloot тот же замок и тексты, которых у нас нет: { $places }.
note-conflict = У unlockmyloot те же связи, но другие штифты.
note-add = Этот замок есть у unlockmyloot, а у нас нет.
note-game-new = { $id } — новый замок в списке игры. Если принять, появится запись для каждого навыка.
note-game-changed = { $id } изменился в списке игры с тех пор, как был принят.
note-fix = Такого замка в игре нет. Вероятно, это { $ids }, { $skill } ({ $cause }).
note-unknown = Такого замка в игре нет, и похожих тоже. Оставьте его или исключите.
note-spellings = Один тег написан по-разному: { $spellings }.
note-sample = Это страница-образец, а не настоящий сайт.
note-baseline = Правок, которые не помнят, что заменили: { $overrides }. Отличающихся записей под ними: { $records }. Примите, чтобы считать нынешний ini просмотренным: тогда всё новое попадёт в очередь.
note-departed = Запись ушла от этого выверенного замка и стала вторым сундуком. Укажите, какой замок верен, или что сундуки разные.
note-game-facts = Замок { $id } не изменился, но для него есть новые сведения или названия.
note-retired = В игре больше нет { $id }. Если принять, его записи уйдут, а тексты останутся в решениях на случай возвращения.
note-reworded = Когда текст переводили, он был таким: «{ $was }». Проверьте языки: { $languages }.
trouble-disagree = В записях есть то, чего нет у сундука. По остальным именам его по-прежнему можно будет найти.
trouble-junk = По имени не понять, какой это сундук.
trouble-shared = У другого сундука такое же имя.
trouble-twin = У другого сундука тот же замок, и тексты записей могут относиться к любому. Возьмите те, что подходят этому.
side-ours = Игра согласна с нами.
side-theirs = Игра согласна с ними.
side-both = В игре есть оба.
side-neither = В игре нет ни того, ни другого.
side-unknown = Запустите sync-game, чтобы узнать, кто прав.
orphaned-override = правка
orphaned-translations = переводы
orphaned-drop = исключение
orphaned-correction = исправление
orphaned-not-duplicates = «не дубли»
mistake-none = те же штифты и связи
mistake-near = почти совпадает: { $differences }
mistake-reversed = связи те же, а штифты записаны в обратном порядке
mistake-shifted = связи те же, а все штифты сдвинуты на единицу
mistake-other-pins = связи те же, а штифты, возможно, записаны посреди взлома
difference-pin = штифт { $plate } — { $recorded }, а должен быть { $right }
difference-missing = не хватает { $link }
difference-extra = лишняя связь { $link }
difference-sign = вместо { $recorded } нужно { $right }
check-glossary-missing = В исходном тексте есть «{ $found }», значит, здесь нужно «{ $expected }».
check-wrong-form = Вместо «{ $found }» нужно «{ $expected }».
check-for-editing = Исправьте текст сами: вместе с термином могут измениться окончания.
check-unchanged = Текст остался без перевода.
check-wrong-script = Текст написан не тем алфавитом.
check-wrong-language = Похоже, текст на другом языке ({ $found }).
check-numbers = Здесь числа [{ $found }], а в исходном тексте [{ $expected }].
check-encoding = Часть символов испорчена — похоже на неверную кодировку.
check-length = Символов в тексте: { $found }, в исходном: { $expected }.
check-digits-only = Название состоит из одних цифр.
check-editor-note = В названии осталась пометка редактора.
check-stray-quotes = Есть лишние кавычки.

## An item

verdict-accept = Принять
verdict-reject = Отклонить
verdict-distinct = Не дубли
verdict-correct = Исправить замок
verdict-drop = Исключить замок
verdict-forget = Удалить решения
verdict-skip = Пропустить
verdict-dismiss = { dismiss }
verdict-split = Разобрать по одной
discard-typed = То, что вы ввели, не сохранится. Продолжить?
drop-replaced = Если убрать запись, её заменит запись из списка игры, а тексты сундука сохранятся.
clash-saved = Тем временем сохранено:
clash-keep = Оставить это
chest-texts = Имя, описание, теги и картинки принадлежат сундуку и попадают в его записи для каждого навыка.
chest-twins = Этот замок стоит на двух сундуках, и у каждого свои тексты. Чтобы править их, откройте сундук по ссылке.
role-chest = Сундук
dismiss = Не ошибка
choices = Варианты
proposed = предлагается
bulk-typed = В одном из этих пунктов есть введённый вами текст, и «Принять все» его не сохранит. Продолжить?
pick-move = Перенести на ближайший замок
pick-curated = Верен выверенный замок
pick-ini = Верен новый замок из ini
pick-keep = Оставить
pick-ours = Оставить штифты записи { $n }
pick-theirs = Дать записи { $n } их штифты
pick-both = Оставить оба замка
role-ini = Файл ini, строка { $n }
role-override = Исправлено ранее
role-addition = Добавлено ранее
role-derived = Создано по списку игры
role-ini-before = Файл ini, раньше
role-ini-now = Файл ini, сейчас
role-orphan = Решение без замка
role-sample = Страница-образец
role-game = Игра
role-game-before = Игра, как было принято
result = Итог
take-all = Взять всё
take-one = Взять из записи { $n }
taken-from = из
source = Источник: { $source }
field-name = Название
field-desc = Описание
field-tags = Теги
one-a-line = По одному в строке
field-id = Идентификатор
field-img = Картинки
field-pos = Штифты
field-pins = Штифты
field-rules = Связи
field-lock = Замок
field-ids = В игре
field-skill = Навык
field-kind = Объект
field-tier = Сложность
field-keys = Ключи
field-loot = Добыча
field-at = Место
field-aliases = Другие имена
field-holders = Где лежит
object-chest = Сундук
object-door = Дверь
object-unused = Нет: игра не использует этот замок
item-keys = Клавиши: A принять · C исправить · R отклонить · D исключить · S пропустить · B назад · U отменить · 1–9 взять запись · E править · Esc выйти из поля · Ctrl+Enter принять из поля
drop-entry = Исключить запись
show-lock = Показать замок
add-title = Добавить замок в базу
add-about = Дайте название хотя бы на одном языке. Пустой идентификатор составится из названия.
add-known = Этот замок уже есть в базе:

## History and rebuilding

history-about = Отмена снимает самое новое решение — сколько угодно раз подряд.
history-empty = Решений пока нет.
history-more = Показать всё: ещё { $n }
act-accept = Принято
act-reject = Отклонено
act-distinct = Не дубли
act-drop = Исключено
act-correct = Исправлено
act-edit = Изменено
act-add = Добавлено
act-bootstrap = Перенесено
act-import = Импортировано
act-approve = Одобрено
act-dismiss = Не ошибка
act-finalize = Утверждено
act-other = Решено
rebuild = Пересобрать
rebuild-done = Файл chests.json пересобран
rebuild-preview = Что изменит пересборка
rebuild-same = Изменений нет.
rebuild-counts = Добавлено: { $added }, удалено: { $removed }, изменено: { $changed }.
rebuild-more = И ещё { $n }. Пересборка перечисляет всё в { $report }.
change-added = добавлено
change-removed = удалено
change-changed = изменено
change-corrected = исправлен
change-dropped = убран
change-undropped = больше не убран
change-translated = перевод
change-staged = черновой перевод
change-seen = просмотрено, без изменений
change-unknown = из более новой версии, отменить нельзя
rebuild-facts = Те же записи, но с другими сведениями или в другом порядке.
rebuild-refused = Пересборка будет отклонена.

## Translations

staged = Переводов на проверке: { $n }
staged-none = Запустите translate-gaps --export, переведите файлы и загрузите их через translate-gaps --import.
staged-stale = Исходный текст изменился или исчез. Удалите перевод и повторите экспорт.
staged-text = Ваш перевод
staged-emptied = Текст пуст, поэтому ничего не сохранено. Введите перевод или отбросьте его.
staged-ready = готов
staged-approved = одобрен
approve = Одобрить
discard = Удалить
use-fix = Исправить так
finalize = Утвердить готовые: { $n }

## Tags and submissions

note-region-tags = Эти теги лишь повторяют регион «{ $region }», по которому его сундуки и так находятся: { $tags }. Если принять, они будут сняты с этих сундуков.
note-glossary-spelling = В глоссарии — «{ $right }», а в тегах: { $tags }.
tags-about = Отметьте теги, затем дайте им одно имя или удалите их. Все сундуки и записи изменятся одним решением.
tags-proposals = Предложения есть в очереди.
tags-to = Новый тег
tags-rename = Переименовать или объединить
tags-delete = Удалить везде
tags-none = Отметьте хотя бы один тег и, если не удаляете его, введите новый.
nav-submit = Присланное игроками
submit-about = Вставьте то, что прислали игроки: тексты с сайта, блоки ini, ссылки и сообщения из чата, сколько угодно.
submit-from = Источник
submit-send = Поставить в очередь
submit-tally = В очереди: { $queued }, уже известно: { $known }, не прочитано: { $unreadable }
note-submitted = Прислал игрок ({ $from }).
news-lock = Это новый замок.
news-unsure = Это новый замок, и неизвестно, считаются ли его штифты с 0 или с 1. Спросите игрока или выберите сами.
news-texts = Замок у нас есть, а этих текстов нет.
role-submission = Как прислано
pick-counted-from = Добавить, считая штифты с { $n }
pick-as-sent = Добавить как прислано
fate-queued = В очереди: { $kind }.
fate-known = Уже известен как { $id }.
fate-repeated = Уже известен: его присылали раньше ({ $from }).
fate-dropped = Уже известен: вы исключили этот замок.
fate-unreadable = Не удалось прочитать.
fault-no-lock = Здесь нет замка.
fault-no-links = Нет связей. Спросите их у игрока.
fault-no-pins = Нет штифтов. Спросите их у игрока.
fault-record = Штифты или связи указаны дважды либо в две строки. Оставьте по одной строке.
fault-unsolvable = У этого замка нет решения, и он не похож ни на один замок игры. Попросите игрока проверить.

## Finding a lock

search = Название, место или штифты (Ctrl+K)
chests = { $n ->
    [one] { $n } замок
    [few] { $n } замка
   *[many] { $n } замков
  }
tags = Теги

solve = Решить
left = влево
right = вправо
wizard-impossible-jam = Ни один штифт не стоял с краю, так что ход не мог упереться. Проверьте штифты.
wizard-impossible-move = Пластина { $n } стояла у края и не могла сдвинуться туда. Проверьте ответ и штифты.

## Refusals

failure-title = Не получилось
failure-typed = Что было в форме
not-found = Такой страницы или записи нет.
busy = Все решатели заняты. Повторите чуть позже.
store-failed = Ошибка при работе с файлами: { $detail }
store-loss = { $file } потеряет замков: { $lost } из { $of }, и никакое решение этого не объясняет. Проверьте, целы ли ini и решения, или запустите build-db --force.
store-damaged = { $file } повреждён: строка { $line }, столбец { $column }. Восстановите его или замените через build-db --force.
store-json = { $file }: строка { $line }, столбец { $column }: ошибка в JSON ({ $problem }). Исправьте файл или восстановите его из git.
store-changed = { $file } только что изменила другая программа, поэтому ничего не сохранено. Повторите.
store-edited-since = Последнее решение нельзя отменить: его строку в разделе «{ $section }» файла { $file } с тех пор правили. Сначала верните её.
refused-changed = Это уже изменилось — возможно, в другой вкладке или от второго щелчка, — и больше ничего не сохранено. Посмотрите ещё раз.
refused-not-applicable = Такое решение здесь неприменимо.
refused-same-lock = Замок остался прежним. Сначала измените в итоге штифт или связь.
refused-texts = Исправление сохраняет только замок, а вы изменили и тексты. «Принять» сохранит всё.
refused-from-game = Запись создана по списку игры, поэтому менять можно только тексты.
refused-not-standard = В базе хранятся только замки с 7 отверстиями и связями в один шаг.
refused-id = Идентификатор «{ $id }» пуст или занят другой записью. Выберите другой.
refused-known = Этот замок уже есть в базе: «{ $id }».
refused-unsolvable = Замок не сохранён.
refused-clash = Поле, которое вы правили, уже изменили в другом месте, поэтому ничего не сохранено. Показаны оба значения: сохраните снова, чтобы оставить своё.
refused-other-texts = С таким замком это другой сундук, и его текстов вы не видели. Сначала сохраните только замок, потом правьте тексты.
refused-no-name = Не останется имени. Укажите его хотя бы на одном языке.
refused-too-long = Длиннее предела в { $n } знаков. Сократите.
refused-line-break = Здесь перенос строки. Напишите в одну строку.
refused-control = Здесь невидимый управляющий символ { $code }. Наберите заново.
refused-too-large = Форма больше предела в { $n } МиБ. Сократите тексты.
bad-lock = Это не замок: { $detail }.
bad-notation = Это не похоже на замок ни в одной из нотаций.
bad-plate-count = В замке от 2 до 8 пластин, а здесь { $n }.
bad-pin = Штифт пластины { $plate } должен быть от { $first } до { $last }.
bad-pins = Пишите по одной цифре на пластину, например 040615.
bad-no-sign = Связи { $link } нужен знак + или -.
bad-self-link = { $link } связывает пластину с ней самой. Уберите эту связь.
bad-contradiction = Связь { $link } задана в обе стороны. Оставьте одну.
bad-plate = В связи указана пластина { $plate }, которой в замке нет.
bad-rules = Связи непонятны возле «{ $near }». Пишите так: A:B+,C-;D:E-
