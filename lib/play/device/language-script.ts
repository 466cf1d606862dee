import { ENGLISH, LANGUAGES, tagOf } from "@/lib/platform/language/languages";
import { CHOSEN } from "./language";
import { GUEST, PLAYING_KEY } from "./playing";

const IDS = LANGUAGES.map(({ id }) => id);
/** What a browser calls each, without a region. Of two with one name, the first is taken. */
const BROWSERS_NAMES = LANGUAGES.map((language) => tagOf(language).split("-")[0]);

/**
 * To run before the first paint of an English page. It leads to the same page in the player's language, or else the
 * guest's, who may be the same child before signing in, or else the browser's. An address that names a language stays,
 * even where an English page was served for it. With storage blocked only an arrival from outside is led on, or English
 * could never be chosen. `stop` keeps this page's scripts from running.
 */
export const LANGUAGE_SCRIPT = `{
const ids=${JSON.stringify(IDS)},names=${JSON.stringify(BROWSERS_NAMES)},{pathname,search,hash,origin}=location;
let chosen;
try{chosen=localStorage.getItem("${CHOSEN}"+(localStorage.getItem("${PLAYING_KEY}")||""))||localStorage.getItem("${CHOSEN}${GUEST}")}
catch{if(document.referrer.startsWith(origin))chosen="${ENGLISH.id}"}
const id=[chosen,...navigator.languages.map(tag=>ids[names.indexOf(tag.split("-")[0])])].find(id=>ids.includes(id));
if(id&&id!=="${ENGLISH.id}"&&!ids.includes(pathname.split("/")[1])){
stop();location.replace("/"+id+(pathname==="/"?"":pathname)+search+hash)}}`;
