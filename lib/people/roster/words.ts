/** The words of class lists, as `plain` leaves them: lower case, with no accents or punctuation. */

/** Any one of some patterns, given with commas between them. */
export const anyOf = (patterns: string): string =>
  `(?:${patterns
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|^\s+/g, "")
    .split(/,\s*/)
    .join("|")})`;

export const exactly = (pattern: string): RegExp => new RegExp(`^${pattern}$`);

/** As whole words in any script, which `\b` does not find. */
export const among = (pattern: string, flags = ""): RegExp => new RegExp(`(?<![^ ])${pattern}(?![^ ])`, flags);

export const PUPIL = anyOf(`students?, pupils?, child, children, learners?, scholars?, kids?, participants?, members?,
  eleves?, etudiante?s?, enfants?, schuler(?:in|innen)?, kind, alumn[oa]s?, estudiantes?, alun[oa]s?, alunn[oaie],
  studente, leerling(?:en)?, elev(?:er|ens)?, oppilas, uczen, ucznia, zak, disgybl, (?:учени|учащ)(?:к|ка|ица|ийся|егося),
  учень, учня, μαθητ(?:ής|ή), الطالبة?, التلميذ, ה?תלמיד, 学生, 生徒, 児童, 학생`);

export const STAFF = anyOf(`(?:co|head|class|editing|non editing|supply)? ?teachers?, staff, faculty, tutors?, aides?,
  (?:teaching )?assistants?, ta, instructors?, admin(?:istrator)?s?, principal, proctor, owner, organi[sz]er, observer,
  designer, manager, counsell?or, lehrer(?:in)?, lehrkraft, enseignante?s?, professeure?s?, profess?ora?, docente?,
  insegnante, leraar, leerkracht, larare, nauczyciel, coach, lecturer, учитель, 教师, 教員`);

// Not translated: these are looked for in a school's list, in any language.
export const FAMILY = anyOf(`parents?, parental, guardians?, carers?, contacts?, mothers?, fathers?, mum, mom, dad,
  relative, relationship, relation, emergency, kin, eltern, mutter, vater, erziehungsberechtigter?, responsables?, mere,
  pere, madre, padre, genitore, ouders?, verzorger, rodzica?, родител[ья], матери, отца,
  ولي, κηδεμόνας?, 家长, 保護者, 보호자`);

export const CLASS =
  anyOf(`class(?:es)?, section, home ?room, hr, reg, registration, form, (?:tutor|reg|registration) ?group,
  group, cohort, klasse, classe, clase, grupo, groupe, gruppe, groep, klas, klass, klasa, turma, sezione, trida, luokka,
  dosbarth, класс?, клас, τμήμα, sınıf, الصف, الفصل, כיתה, 班级, 班級, 組, クラス, 반`);

// Not translated: these are looked for in a school's list, in any language.
export const PARTICLE = anyOf(`van, von, der, den, de, del, della, di, da, das, do, dos, du, la, las, le, los, ter, ten,
  al, el, bin, binti, bint, ibn, ap, st, y, e, i`);

/** Words of headings and titles that people are also called. Only the rows round one can say which it is. */
// Not translated: these are looked for in a school's list, in any language.
export const ALSO_NAMES = among(
  anyOf(`zak, nimi, kin, kind, kid, child, reg, klas, klass, aluna, elev, nome, nume, mere, pere, ta, aide, proctor, parent,
  scholar, christian, last, count, register, lista, trida, mean, house, town, marks, ad`),
  "g",
);
