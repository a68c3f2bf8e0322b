// The material of the generated sentences. {P} is a person, {G} a given name alone, {L} a place, {O} an organisation,
// {T} a title, {D} a word such as "Irish", {n} a noun, {v} a verb, {W} a verb that is also a name and
// {u} an interface label. {A} is a given name such as "April". Brackets hold alternatives.
const list = (text: string) => text.trim().split(/\s*[|\n]\s*/);
const lines = (text: string) => text.trim().split("\n");

export const NAME_PATTERNS = lines(`
{P} [is/was/seems/looks/became/felt] [happy/tired/late/ill/busy/a doctor/a teacher/my friend/our neighbour/very kind/at home/here/not here].
{P} [likes/loves/wants/needs/has/had/bought/sold/found/lost/took/brought/opened/made/broke/fixed/sent/keeps] [a/the/his/her/my/some/two] {n}.
{P} [eats/drinks/reads/plays/writes/sings/cooks/teaches/studies/speaks/sells] [rice/tea/books/cricket/letters/songs/well/every day/music/mangoes].
{P} [went/came/ran/runs/walks/walked/returned/is going/goes/will go/drives/comes/travels/rushed] [home/to work/to the market/to the office/to bed/to class/away/to {L}].
[{P}/{P}/I/We/She/He] [gave/gives/sent/showed/offered/passed/sold/handed/returned/lent/lends/loaned/owes/paid/promised] [a/the/his/her/my/some] [//old/new] {n} to [{P}/{G}].
[{P}/I/We/She/He] [told/read/explained/wrote/sang/taught/mentioned/described/said/forwarded/assigned/donated/rented] [it/this/a {n}/the {n}/his {n}/her {n}] to [{P}/{G}].
[{P}/I/We/She/He] [bought/made/cooked/baked/kept/saved/left/booked/brought/ordered/got] [it/a {n}/the {n}/some {n}] for [{P}/{G}].
[{P}/I/We/She/He] [shared/discussed/played/left/split/ate/watched/checked] [it/a {n}/the {n}/his {n}/her {n}] with [{P}/{G}].
[{P}/I/We/She/He] [borrowed/got/took/received/learnt/heard/stole/bought] [it/a {n}/the {n}/some {n}] from [{P}/{G}].
[{P}/I/We/She/He] [spoke to/talks to/is married to/listened to/replied to/lied to/apologised to/waved to/plays with/lives with/argued with/is waiting for/voted for] {G}.
[{P}/I/We/She/He] [drove/rode/took/flew/shipped/moved/sailed] [a/the/his/her] {n} [to/from] {L}.
{P} [met/called/helped/thanked/married/saw/told/asked/loves/hit/beat/followed/paid/visited/knows/hates/emailed] {P}[/ yesterday/ today/ at the {n}/ in {L}].
{P} [lent/gave/told/taught/owes/bought/promised/borrowed from/left] [me/us/him/her/them/{G}] [a/the/his/her] {n}.
{P} [and/or] {P} [are friends/are here/went out/will come/can {v} it/have left/work together/are brothers].
{P} [said/says/thinks/knew/wrote/believes/explained/agreed] [that/] [he/she/we/they/it] [was/would be/could be] [late/ready/wrong/there].
{P} [will/can/should/must/did not/does not/cannot/wants to/has to] {v} the {n}.
{P} [lives/works/stays/studied/was born/grew up/teaches/arrived/died] in {L}.
{P} [works at/works for/resigned from/joined/founded/runs/quit/was hired by/applied to/sued] {O}.
{P}'s [{n}/father/mother/sister/brother/house/wife/son] [is/was] [here/new/old/in {L}/missing].
[My/His/Her/Your/Our] [name/friend's name/son's name/first name] is {P}.
[I am/I'm/This is/It's/That was/Call me/Meet/He is/She is/You must be] {P}.
[My/His/Her/Our] [friend/brother/sister/colleague/boss/cousin/uncle/daughter/manager/neighbour] {P} [is here/called/lives in {L}/has a {n}].
[Hi/Hello/Hey/Thanks/Thank you/Good morning/Welcome/Welcome back/Sorry/Goodbye/Congratulations/Regards/Cheers/Happy birthday][,/] {G}[!/./, how are you?/, the {n} is here./]
Dear {P}, [thank you for the {n}/we have your {n}/I hope you are well/the {n} has arrived].
{G}, [please {v} the {n}./can you {v} this?/come here./where are you?]
[Ask/Tell/Call/Invite/Remind/Contact/Email/Thank/Please call/Please tell/Let's ask/Go and find] {P} [to {v} the {n}/today/for the {n}/first/now/about it].
[I/We/They/She/He/You] [met/saw/called/asked/told/like/know/thanked/hired/trust/miss/interviewed/phoned] {P}[/ yesterday/ last week/ and {P}/ at the {n}/ again].
[I/We/They/She/He] [spoke to/talked with/waited for/sat beside/heard from/had lunch with/work with/wrote to/agree with] {P}[/ today/ and {P}/ about the {n}].
[Give/Send/Show/Forward/Assign/Hand/Take/Lend/Pass/Explain] [it/this/the {n}] to {P}.
{A} [said/says/called/phoned/told/asked/wrote/thinks/wants/loves/met/helped/gave/sent] [me/us/him/her/so/it/the {n}/that she would {v}][/ today/ in the {n}].
[I met/We saw/She called/He married/Ask/Tell/Call/Thank/I spoke with/My friend] {A}[/ yesterday/ about the {n}/ at the {n}/ again].
[Where is/Who is/How is/Have you seen/Do you know/Did you call/Is that/What about/Can I speak to] {P}?
[Did/Does/Will/Can/Why did/When will/What did/Should] {P} {v}[/ the {n}/ it]?
The {n} [was made by/belongs to/was signed by/is for/was written by/was approved by/is with] [{P}/{T} {P}].
[I/We/She/He] [took/found/used/read/like/fixed] {P}'s {n}.
{T} {P} [will see you now/is away/opened the {n}/has a {n}/spoke first].
[I/We/They/She/He/{P}] [live in/went to/flew to/moved to/came from/travelled to/visited/arrived in/stayed in/have been to/left for/returned from/toured/was born in] {L}[/ last year/ by train/ and {L}/ with {P}/ twice].
[The/A/This] [train/bus/flight/road/ferry/parcel] [from/between] {L} [to/and] {L} [is late/was full/takes an hour].
{L} [is/was] [a big city/a small town/the capital of {L}/far from {L}/near {L}/very hot/famous for its {n}/a village in {L}/a beautiful country].
[It is raining/The weather is fine/We have an office/The {n} was made/They opened a shop/The meeting is/Prices are high] in {L}[/, {L}/ today].
[We ship to/They have branches in/The route passes through/She has worked in] {L}, {L} [and/or] {L}.
[How far is/Have you been to/Do you live in/What is the capital of/When do we reach/Are you from] {L}?
{O} [announced/launched/released/bought/sells/makes/reported/recalled/unveiled/is building/has ordered] [a new/its/the] {n}.
[{P}/I/She/He] [left/quit/resigned from/was fired by] {O} [to join/to work for/and joined/for a job at] {O}.
{O} [acquired/sued/merged with/competes with/outbid/partnered with/signed a deal with] {O}.
{O} [is hiring/cut jobs/raised its prices/employs many people/posted a loss/opened an office in {L}/is based in {L}/appointed {P}/fired {P}].
[I/We/They/She/He] [work at/work for/worked at/joined/quit/got a job at/invested in/bought shares in/have an account with/interned at/resigned from] {O}[/ last year/ in {L}/ and {O}/ before joining {O}].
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
{V} [the/your/this/a/all/each/my] {n}[/ as {n}/ now/ first/ before you {v}/ when you are done/ with a {n}].
[She is/He is/They are/We like/It is a/I met a/Many/The/Some] {D}[/ {n}].
{W} [the/your/this/a/all/each/every] {n}[/ now/ first/ again/ gently/ to the {n}/ for the {n}].
[Will/May/Can] [the/this/my/your/our] {n} [{v}/be ready/arrive soon]?
`);

export const TITLES = list(`Mr.|Mr|Mrs.|Mrs|Ms.|Ms|Dr.|Dr|Prof.|Professor|Miss|Sir|Shri|Smt.|Captain|Judge|President
Senator|Officer|Inspector|Minister|Rev.|Uncle|Aunt|Coach|Mayor`);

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
