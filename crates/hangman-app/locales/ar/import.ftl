### Model-written from locales/en, whose comments explain the messages.

import-option = «{ $name }»
import-option-column = عمود الكلمات
import-option-clue-column = عمود الأدلة
import-option-entries = البنود
import-option-no-header = بلا ترويسة
import-option-encoding = الترميز
import-option-sheet = الورقة
import-option-separator = الفاصل
import-tab = علامة الجدولة
import-pipe = الخط العمودي
import-semicolon = الفاصلة المنقوطة
import-dash = الشرطة
import-equals = علامة المساواة
import-colon = علامة النقطتين
import-comma = الفاصلة
import-spaces = المسافات
import-part-tables = الجداول
import-part-text = النص

import-found = نتيجة الفحص: { $list }.
import-found-hidden-cells = دون الصفوف والأعمدة المخفية
import-found-and = { $list }، { $next }
import-found-encoding = نص بترميز { $encoding }
import-found-format =
    { $format ->
        [xlsx] مصنف Excel
        [ods] مصنف OpenDocument
        [docx] مستند Word
        [anki] مجموعة بطاقات Anki
        [kvtml] kvtml
        [json] JSON
       *[markdown] Markdown
    }
import-found-sheet = الورقة { $name }
import-found-words-between-spaces = كلمات تفصل بينها مسافات
import-found-two-lines = سطران لكل بند
import-found-seams = كلمة ودليلها في كل سطر
import-found-numbered-line = سطر واحد من بنود مرقمة
import-found-one-word-a-line = كلمة في كل سطر
import-found-separator = أعمدة فاصلها { $separator }
import-found-one-line = سطر واحد من بنود فاصلها { $separator }
import-found-header = ترويسة في السطر { $line }
import-found-word-column = الكلمات في العمود { $column }
import-found-clue-column = الأدلة في العمود { $column }
import-found-category-column = المواضيع في العمود { $column }
import-found-language =
    { $source ->
        [header] اللغة { $language } بحسب الترويسة
        [locale] اللغة { $language } بحسب الملف
        [words] اللغة { $language } كما يبدو من الكلمات
        [default] اللعب بأحرف اللغة { $language }
       *[chosen] اللغة { $language }
    }
import-found-shortened = حُذفت ملاحظة أو بديل أو صيغة أخرى من { $count } من الكلمات

import-skipped-title = استُبعد لأنه عنوان؛ الخيار { $option } يبقيه
import-skipped-heading = استُبعد لأنه عنوان فرعي؛ الخيار { $option } يبقيه
import-skipped-heading-before-words = استُبعد { $heading } لأنه عنوان فرعي
import-skipped-instruction = استُبعد لأنه تعليمات؛ الخيار { $option } يبقيه
import-skipped-header = استُبعد لأنه يكرر الترويسة
import-skipped-comment = استُبعد لأنه عنوان فرعي أو تعليق
import-skipped-empty-column = استُبعد لأن العمود { $column } فارغ
import-skipped-no-word = استُبعد لأن البند بلا كلمة
import-skipped-unplayable = استُبعد لأن النص { $cell } لا يصلح للعب: { $reason }
import-skipped-duplicate = استُبعد لأن الكلمة نفسها في السطر { $line }

import-clue-cut =
    اختُصر الدليل إلى { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }
import-clue-changed = عُدّل الدليل: { $reason }
import-clue-masked = كان الجواب مذكورًا في الدليل، فوُضع مكانه ___
import-guessed-encoding = قُرئ بترميز { $encoding }؛ إن بدت الأحرف غريبة فاضبط { $option }، أو احفظ الملف بترميز UTF-8
import-guessed-header = قُرئ على أنه ترويسة؛ الخيار { $option } يجعله كلمة للعب
import-guessed-grid = قُرئت كل خلية على أنها كلمة؛ لجعل الثانية دليلًا اضبط { $option } على 2
import-guessed-word-column = أُخذت الكلمات من العمود { $column }؛ لاختيار غيره اضبط { $column-option } و{ $clue-option } و{ $entries-option }
import-guessed-ids = استُبعد العمود { $column } لأنه أرقام أو معرّفات؛ لاستخدامه اضبط { $column-option } أو { $clue-option }
import-guessed-no-title = قُرئ على أنه كلمة بلا دليل؛ إن كان عنوانًا فضع نقطتين في آخره
import-guessed-comma-in-phrase = الفاصلة في أسطر قليلة فقط، فعُدّت جزءًا من العبارة؛ للفصل عندها اضبط { $option } على 2
import-guessed-clue = قُرئ ما بعد { $separator } على أنه دليل؛ لمنع تقسيم الأسطر اضبط { $option } على lines (أسطر كاملة)
import-guessed-two-words = قُرئ على أنه كلمتان؛ لجعل الثانية دليلًا اضبط { $option } على 2
import-guessed-heading-and-words = قُرئ على أنه عنوان فرعي وكلماته؛ لجعله كلمة ودليلها اضبط { $option } على 2
import-open-quote = هنا علامة اقتباس تمتد إلى الأسطر التالية؛ إن كانت تلك الأسطر بنودًا فاحذف العلامة
import-guessed-pairs = قُرئ كل سطرين على أنهما كلمة ودليلها؛ لجعل كل سطر بندًا اضبط { $option } على lines (أسطر كاملة)
import-guessed-seams = قُرئ كل سطر على أنه كلمة ودليلها، مع أنه لا فاصل بينهما؛ لمنع تقسيم الأسطر اضبط { $option } على lines (أسطر كاملة)
import-guessed-phrases = قُرئ كل سطر على أنه عبارة واحدة؛ لجعل كل كلمة بندًا اضبط { $option } على words (كلمات بين مسافات)
import-guessed-hyphenated-words = قُرئ كل سطر على أنه كلمة واحدة فيها شرطة؛ لفصل الدليل عندها اضبط { $option } على -
import-guessed-no-headings = قُرئ كل سطر على أنه كلمة ودليلها؛ إن كان عنوانًا فرعيًا وكلماته فاضبط { $option } على cells (كل الخلايا) للعب بها
import-guessed-no-word-bank = قُرئ العمود الثاني على أنه أدلة؛ إن كانت فيه كلمات أخرى فاضبط { $option } على cells (كل الخلايا) للعب بها أيضًا
import-guessed-separator = الفاصل بين الكلمات والأدلة هو { $taken }، ويمكن أيضًا استخدام { $other }؛ للاختيار اضبط { $option }
import-runs-across = يبدو أن البنود مرتبة أفقيًا، لكن كل سطر قُرئ بندًا واحدًا؛ الصقها بعد تبديل الصفوف والأعمدة
import-joined-to-clue = قُرئ على أنه تتمة الدليل السابق؛ إن كان بندًا فضع قبله سطرًا فارغًا
import-other-sheet = الورقة { $name } خارج اللعب؛ للعب بها بدل الحالية اضبط { $option } على { $number }
import-other-tables = الجداول خارج اللعب؛ للعب بها بدل النص اضبط { $option } على { $number }
import-other-text = النص المحيط بالجداول خارج اللعب؛ للعب به بدلها اضبط { $option } على { $number }
import-most-rows-lost = الأسطر التي فيها كلمة { $kept } فقط من { $rows }؛ إن كانت الكلمات في عمود آخر فاضبط { $option }
import-and-others =
    { $first } ({ $count ->
        [zero] ومثله { $count } سطر آخر
        [one] ومثله سطر آخر
        [two] ومثله سطران آخران
        [few] ومثله { $count } أسطر أخرى
        [many] ومثله { $count } سطرًا آخر
       *[other] ومثله { $count } سطر آخر
    }: { $lines })

import-empty = المحتوى فارغ
import-no-entry = لا توجد كلمة تصلح للعب (السطر { $line } { $reason })
import-misread = لا توجد كلمة تصلح للعب عند القراءة بترميز { $encoding }؛ إن كان الملف محفوظًا بترميز آخر فاضبط { $option }
import-binary = هذا ملف ثنائي، لا قائمة كلمات؛ إن كان نصًا بترميز UTF-16 أو غيره فاضبط { $option }
import-not-a-list =
    { $kind ->
        [pdf] هذا مستند PDF
        [rich-text] هذا مستند بنص منسق
        [old-office] هذا ملف Office قديم أو محمي بكلمة مرور
        [picture] هذه صورة
        [compressed] هذا ملف مضغوط
        [markup] هذه صفحة ويب أو ملف XML بغير صيغة kvtml
       *[archive] هذا مستند أو أرشيف
    }، لا قائمة كلمات؛ احفظ الكلمات نصًا أو بصيغة CSV أو xlsx أو ods أو docx
import-split-by-spaces = الأسطر أطول من أن تصلح للعب؛ لجعل كل كلمة بندًا اضبط { $option } على words (كلمات بين مسافات)
import-broken = الملف تالف، أو لم يُنسخ كاملًا؛ افتحه في البرنامج الذي أنشأه، واحفظه من جديد
import-damaged = الملف تالف عند السطر { $line }؛ افتحه في البرنامج الذي أنشأه، واحفظه من جديد
import-cut-off = الملف تالف: ينقطع فجأة عند السطر { $line }
import-no-column = العمود { $column } غير موجود
import-no-sheet = الورقة { $sheet } فارغة أو غير موجودة
import-too-large = الحجم أكبر من { $mebibytes } ميبيبايت
import-too-many = عدد البنود أكبر من { $most }
import-too-many-cells = الخلايا كثيرة جدًا؛ انسخ الكلمات إلى ملف مستقل
import-too-many-sheets = عدد الأوراق أكبر من { $most }؛ انسخ الكلمات إلى ملف مستقل

import-encoding =
    { $script ->
        [unicode] يونيكود
        [western] أوروبي غربي
        [mac] أوروبي غربي، من جهاز Mac
        [dos] أوروبي غربي، من نظام MS-DOS
        [central] أوروبي أوسط
        [cyrillic] سيريلي
        [greek] يوناني
        [turkish] تركي
        [hebrew] عبري
        [arabic] عربي
        [baltic] بلطيقي
        [vietnamese] فيتنامي
        [thai] تايلندي
        [japanese] ياباني
        [chinese] صيني
        [korean] كوري
       *[other] آخر
    } ({ $name })
import-unknown-language = «{ $tag }» ليس اسم لغة، لذا ستُحدَّد اللغة من الكلمات؛ اكتب اسمًا مثل Spanish أو رمزًا مثل es

import-clue-is-the-word = الدليل يُكتب مثل الكلمة، لذا لا يظهر إلا أوله
import-truth-value = خزّن المصنف هذه الخلية على أنها قيمة صواب أو خطأ، أيًا كان ما كُتب فيها؛ إن كانت كلمة فاكتب قبلها فاصلة عليا (')
import-many-without-clue = الكلمات التي بلا دليل { $bare } من { $words }؛ إن كانت أدلتها في عمود آخر فاضبط { $option }
import-foreign-letters = في الكلمات أحرف ليست في اللغة { $language }؛ اضبط { $option } على لغتها
import-skipped-occlusion = استُبعد لأن ملاحظة حجب الصورة (Image Occlusion) ليس فيها كلمة للعب
import-gift = هذا اختبار بصيغة GIFT الخاصة بنظام Moodle، لا قائمة كلمات؛ ضع كلماته في جدول
import-ignore = تجاهل
import-column-holds = محتوى العمود { $number }
import-which-reading = يمكن قراءة هذه القائمة بطريقتين. أيهما الصحيحة؟
import-take-reading = هذه الطريقة
import-read-as = قُرئت كما لو استُخدم { $flags }:
import-could-be = ويمكن أيضًا قراءتها كما لو استُخدم { $flags }:
import-which-language = بأي لغة هذه الكلمات؟ ليس في القائمة ما يؤكد ذلك.
import-page-menus = { $doubt }؛ القائمة فوق كل عمود تحدد ما يحتويه
import-page-without-clue = الكلمات التي بلا دليل: { $bare } من { $words }
import-page-rows-lost = الصفوف التي تعطي كلمة: { $kept } فقط من { $rows }
import-page-word-column = قُرئ العمود { $column } على أنه الكلمات
import-page-ids = تُخطّي العمود { $column } لأنه أرقام أو معرّفات
import-page-grid = قُرئت كل خلية على أنها كلمة
import-page-unsplit = قُرئ من دون أدلة؛ { $option } { $separator } يفصل كل كلمة عن دليلها
export-begin-again-note = سيمحو هذا نتائجك حتى الآن.
