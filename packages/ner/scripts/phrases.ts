// The material of the generated sentences, for what the corpora lack: forms of address, business news and interface
// strings. {P} is a person, {G} a given name alone, {L} a place, {O} an organisation, {T} a title, {R} a job, {D} a word
// such as "Irish", {n} a noun, {v} a verb and {u} an interface label. Brackets hold alternatives.
const list = (text: string) => text.trim().split(/\s*[|\n]\s*/);
const lines = (text: string) => text.trim().split("\n");

export const NAME_PATTERNS = lines(`
[My/His/Her/Your/Our] [name/friend's name/son's name/first name] is {P}.
[I am/I'm/This is/It's/That was/Call me/Meet/He is/She is/You must be] {P}.
[Hi/Hello/Hey/Thanks/Thank you/Good morning/Welcome/Welcome back/Sorry/Goodbye/Congratulations/Regards/Cheers/Happy birthday][,/] {G}[!/./, how are you?/, the {n} is here./]
Dear {P}, [thank you for the {n}/we have your {n}/I hope you are well/the {n} has arrived].
[//Thanks,/Regards,/Sincerely,] {P}[/,] [/{R}/{R},] {O}[// {L}]
{T} {P} [will see you now/is away/opened the {n}/has a {n}/spoke first].
{O} [announced/launched/released/bought/sells/makes/reported/recalled/unveiled/is building/has ordered] [a new/its/the] {n}.
{O} [acquired/sued/merged with/competes with/outbid/partnered with/signed a deal with] {O}.
{O} [is hiring/cut jobs/raised its prices/employs many people/posted a loss/opened an office in {L}/is based in {L}/appointed {P}/fired {P}].
[I/We/They/She/He/{P}] [work at/work for/worked at/joined/quit/got a job at/invested in/bought shares in/have an account with/interned at/resigned from] {O}[/ last year/ in {L}/ and {O}].
[The {n}/The order/The loan/The project/The bid] [was supplied by/came from/was funded by/was awarded to/is owned by] {O}[/ in {L}/ last month].
[Shares of/A spokesman for/Staff at/The head of/Engineers from] {O} [fell/said no/met {P}/resigned].
`);

export const PLAIN_PATTERNS = lines(`
{u}
{u}
{u}
{u} [And/Or/and/or/&/To/to/From/from/For/With/In/As] {u}
[Click/Press/Choose/Select/Tap/Open/Use/Go to/See/Enable/Turn on/Then click/Please select/Check] {u}[/ to {v} the {n}/ and then {u}/ in the menu/ to {v}/ again/ first/ under {u}].
[Click/Open/Use/Select/Close] the {u} [button/tab/dialog/menu/window/option/page/box].
{u} [%s/%1/<b>/the {n}] [in/to/as/from/with/on] [New/Current/Selected/This/Other/Main] {N}
{u}[.../:/ > {u}/ - {u}/ ({u})]
[Do Not/Cannot/Could Not/Unable To/Failed To/Please/How To/Always/Never] {u}
[No/Invalid/Unknown/Missing/New/Recent/All/My/Your/Default/Advanced] {N}[/ {N}/ Found/ Selected]
{N} [is/was/has been/will be] [full/empty/ready/not available/required/disabled/saved/low/missing/changed].
[{N}/{V}] {n} [is/was/are] [too long/not found/invalid/complete/on the {n}].
{V} [the/your/this/a/all/each/my] {n}[/ now/ first/ with a {n}].
[She is/He is/They are/We like/It is a/I met a/Many/The/Some] {D}[/ {n}].
`);

export const TITLES = list(`Mr.|Mr|Mrs.|Mrs|Ms.|Ms|Dr.|Dr|Prof.|Professor|Miss|Sir|Shri|Smt.|Captain|Judge|President
Senator|Officer|Inspector|Minister|Rev.|Uncle|Aunt|Coach|Mayor`);

export const ROLES =
  list(`CEO|CEO|CEO|CFO|CTO|COO|VP|MP|Chief Executive|Chairman|Chair|President|Vice President|Director
Managing Director|Founder|Co-founder|Owner|Manager|Head Coach|Captain|Spokesman|Spokeswoman|Analyst|Engineer|Editor
Correspondent|Professor|Governor|Mayor|Senator|Prime Minister|Secretary|Ambassador|Police Chief|Attorney|Boss`);

/** Given names that the corpora nearly always use as other words. */
export const AMBIGUOUS_NAMES = list("Will|Will|Hope|April|April|May|June|June|August");

export const TRADES = list(`Systems|Technologies|Bank|Foods|Airlines|Airways|Steel|Industries|Energy|Software|Labs|Media
Capital|Insurance|Electronics|Pharmaceuticals|Textiles|Engineering|Consulting|Solutions|Partners|Holdings|Group|Motors
Freight|Telecom|Chemicals|Finance|Services|Enterprises|Studios|Press|Foundation|Institute|University|College|Power`);

export const LEGAL_FORMS = list(
  "Ltd|Ltd.|Limited|Inc.|Inc|LLC|LLP|Corp.|Corporation|Company|PLC|GmbH|AG|Pvt Ltd|& Sons|& Co.",
);

export const INSTITUTIONS = list("University of|Bank of|University of|State Bank of|Government of|Museum of");

export const INTERFACE_VERBS =
  list(`Add|Apply|Browse|Cancel|Change|Check|Choose|Clear|Close|Configure|Confirm|Connect|Copy
Create|Customize|Delete|Disable|Download|Edit|Enable|Enter|Export|Filter|Find|Format|Hide|Import|Insert|Install|Load
Log In|Log Out|Manage|Mark|Merge|Move|Open|Paste|Preview|Print|Refresh|Remove|Rename|Replace|Restore|Save|Search|Select
Send|Set|Share|Show|Sign In|Sign Up|Sort|Start|Stop|Submit|Sync|Undo|Update|Upload|Verify|View|Zoom|Go Back|Forgot`);

export const INTERFACE_NOUNS = list(`Account|Address|Alignment|Attachment|Background|Bookmark|Border|Calendar|Cart|Cell
Chart|Color|Column|Comment|Contact|Dashboard|Data|Database|Details|Device|Display|Document|Draft|Email|Error|Field|File
Folder|Font|Frame|Gallery|Grid|Group|Header|Help|History|Home|Icon|Image|Inbox|Item|Keyboard|Language|Layer|Layout
Library|Line|Link|List|Manager|Menu|Message|Mode|Name|Network|Notification|Object|Options|Order|Page|Panel|Paragraph
Payment|Permissions|Policy|Preferences|Privacy|Profile|Project|Properties|Report|Row|Screen|Security|Server|Service
Settings|Sheet|Size|Slide|Status|Style|Support|System|Tab|Table|Template|Text|Theme|Toolbar|Tools|User|Window|Center`);
