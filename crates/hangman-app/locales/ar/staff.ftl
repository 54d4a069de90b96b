### Model-written from locales/en, whose comments explain the messages.

command-web-port-in-use = المنفذ { $port } مستخدم، وعلى الأرجح يستخدمه خادم ويب آخر مثل nginx أو Apache. أوقفه، أو شغّل Hangman خلفه دون الخيار --domain
command-port-forbidden = لا يُسمح لهذا المستخدم بالاستماع على المنفذ { $port }. شغّل البرنامج بوحدة systemd المسماة hangman.service، أو امنحه الإذن مرة واحدة: sudo setcap cap_net_bind_service=+ep "$(command -v hangman)"
command-first-administrator = افتح هذا الرابط لتصبح مسؤول الخادم. يعمل مرة واحدة: { $url }
command-no-administrator = ليس لهذا الخادم مسؤول بعد. للحصول على رابط لتعيين مسؤول، نفّذ الأمر: hangman users invite --admin

staff-invitation-title = دعوة
staff-invited-as-teacher = لديك دعوة للتدريس هنا
staff-invited-as-administrator = لديك دعوة لإدارة هذا الخادم
staff-invited-to-class = لديك دعوة لتدريس الصف «{ $name }»
staff-invitation-note = لا توجد كلمة مرور. يبقى حسابك مفتوحًا في هذا المتصفح، وتحصل على رابط خاص لأجهزتك الأخرى.
staff-invitation-is-for-another = لديك هذه الصلاحية بالفعل. ما زال الرابط صالحًا لشخص واحد ترسله إليه.
staff-accept = قبول
staff-new-invitation = أرسل هذا الرابط إلى شخص واحد. يعمل مرة واحدة خلال 14 يومًا
staff-nameless = المعلم { $number }
staff-ask-to-be-invited = على هذا الخادم، ينشئ الصفوفَ المعلمون المدعوون. اطلب رابطًا من مسؤول الخادم. ويمكنك مع ذلك اللعب والاحتفاظ بقوائمك.
staff-fault-not-invited = لا ينشئ صفًا على هذا الخادم إلا معلم مدعو؛ اطلب رابطًا من مسؤول الخادم
staff-fault-no-invitation = هذه الدعوة مستعملة أو منتهية الصلاحية أو غير معروفة؛ اطلب دعوة جديدة
staff-fault-owner-only = لا يستطيع فعل ذلك إلا مالك الصف
staff-fault-owner-stays = يبقى المالك مع الصف إلى أن يسنده مسؤول إلى معلم آخر
staff-fault-herself = لا يمكنك إزالة نفسك؛ يستطيع ذلك مسؤول آخر
staff-fault-owns-classes = ما زالت لهذا المعلم صفوف؛ أسندها إلى معلم آخر أولًا

staff-teachers = المعلمون
staff-teachers-note = يرى الزميل دفتر الدرجات، ويحدد الواجبات، ويجري الاختبارات. ويبقى ما حدده إذا غادر.
staff-owner = المالك
staff-invite-colleague = دعوة زميل
staff-leave-class = مغادرة هذا الصف

staff-administration = الإدارة
staff-administrator = مسؤول
staff-invite-teacher = دعوة معلم
staff-link-back-in = رابط للدخول من جديد
staff-new-link-back-in = أرسل هذا الرابط إلى { $name } فقط. يتيح الدخول مرة واحدة خلال يوم
staff-remove-note = يحتفظ المعلم بحسابه وقوائمه، ويفقد الصفوف المشتركة معه.
staff-remove-confirm = إزالة { $name }
staff-give-class = إسناده إلى هذا المعلم
staff-teacher-of = معلم { $name }
staff-server = الخادم
staff-last-backup = أُنشئت آخر نسخة احتياطية في { $date }.
staff-no-backup = لم تُنشأ أي نسخة احتياطية بعد.
staff-backups-elsewhere = لا ينشئ هذا الخادم نسخًا احتياطية من قاعدة بياناته. مع PostgreSQL، استخدم pg_dump.
staff-download-backup = تنزيل نسخة احتياطية
staff-backup-note = فيها بيانات الجميع، فاحفظها في مكان آمن.
staff-certificate-ends = تنتهي صلاحية الشهادة في { $date }.

sessions-title = الأجهزة المسجَّل دخولها
sessions-note = تسجيل الخروج من جهاز يلغي أيضًا الرابط الخاص الذي عرضه.
sessions-unknown = جهاز
sessions-this = هذا الجهاز
sessions-ended = سُجّل الخروج من ذلك الجهاز.

year-title = عام دراسي جديد
year-move-up = نقل الصف إلى العام التالي
year-move-up-note = يواصل التلاميذ أنفسهم باسم صف جديد، ومعهم بطاقاتهم وكل ما تعلموه. وتنتهي الواجبات التي ما زالت مفتوحة.
year-copy = نسخ أعمال العام إلى صف آخر
year-copy-note = يُحدَّد كل واجب واختبار من جديد، بدءًا من الأسبوع الذي تختاره. وتحتفظ المجموعات بأسمائها.
year-copy-needs-class = أنشئ الصف الجديد أولًا.
year-to-class = إلى الصف
year-first-week = يوم من الأسبوع الأول
year-copy-button = نسخ الأعمال
year-archive = أرشفة الصف
year-archive-note = تتوقف بطاقاته عن العمل ويُسجَّل الخروج من أجهزته. يبقى دفتر درجاته، ويمكنك استعادة الصف.
year-archived = مؤرشف
year-archived-classes = الصفوف المؤرشفة
year-bring-back = استعادة الصف
year-erase-question = أُرشف الصف «{ $name }» منذ أكثر من عام. هل ما زلت تحتاج إلى أعمال تلاميذه؟
year-move-pupil = النقل إلى صف آخر
year-move-pupil-note = تنتقل البطاقة وكل الأعمال مع التلميذ.
year-move-pupil-button = نقل
year-pupil-data = تنزيل كل ما هو محفوظ عن { $name }
year-fault-archived = هذا الصف مؤرشف؛ استعده أولًا
year-fault-nothing-to-copy = لم يُحدَّد أي عمل لهذا الصف

moving-title = الانتقال إلى خادم آخر
moving-download = تنزيل قوائمي وصفوفي
moving-download-note = ملف واحد فيه قوائمك وتسجيلاتك والصفوف التي تملكها. يحوي بطاقات التلاميذ وأعمالهم، فاحفظه في مكان آمن.
moving-upload = رفع ملف من هذا النوع
moving-upload-note = إما أن يصل كل شيء، وإما ألا يصل شيء. تعمل رموز بطاقات التلاميذ هنا أيضًا.
moving-upload-button = رفع
moving-arrived = وصل كل شيء. الصفوف: { $classes }. القوائم: { $lists }.
moving-fault-damaged = هذا الملف تالف، أو لم يُنشأ عبر «تنزيل قوائمي وصفوفي»؛ لم يتغير شيء
moving-fault-newer = هذا الملف من إصدار أحدث؛ يجب ترقية هذا الخادم أولًا
moving-fault-too-large = هذا أكثر مما يُسمح به لمعلم واحد أو مما يسعه ملف واحد، وهو { $most } ميبيبايت؛ لم يتغير شيء
moving-fault-here-already = بعض قوائم هذا الملف أو صفوفه موجود على هذا الخادم بالفعل؛ لم يتغير شيء
