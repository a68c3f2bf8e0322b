// A model-written list of common abbreviations. Entries are matching keys: base forms, lower case, American spelling.

/** A short form, then what it stands for. Initials such as "UN" are also matched by rule. */
export const EVERYDAY_ABBREVIATIONS = `
km, kilometer
m, meter
cm, centimeter
mm, millimeter
mi, mile
ft, foot
yd, yard
kg, kilogram, kilo
g, gram
mg, milligram
mcg, microgram
lb, lbs, pound
oz, ounce
l, liter
ml, milliliter
tsp, teaspoon
tbsp, tablespoon
h, hr, hrs, hour
min, mins, minute
sec, secs, second
ms, millisecond
yr, yrs, year
wk, week
kb, kilobyte
mb, megabyte
gb, gigabyte
tb, terabyte
kw, kilowatt
mph, mile per hour
pct, percent, per cent
usd, dollar
eur, euro
gbp, pound
rs, inr, rupee
bn, billion
tv, television
pc, personal computer
ad, advert, advertisement
info, information
doc, document
docs, documentation
config, configuration
admin, administrator
repo, repository
db, database
msg, message
pwd, password
acct, account
qty, quantity
amt, amount
dept, department
govt, gov, government
univ, uni, university
corp, corporation
co, company
ltd, limited
inc, incorporated
intl, international
dr, doctor
prof, professor
mr, mister
gen, general
sen, senator
pres, president
st, street
st, saint
rd, road
ave, avenue
mt, mount
vs, versus
eg, for example, for instance
etc, and so on
exam, examination
lab, laboratory
math, maths, mathematics
pls, plz, please
u, you
ok, okay
us, usa, united states, united state, united states of america, america
uk, united kingdom, britain, great britain
nyc, new york city
jan, january
feb, february
mar, march
apr, april
jun, june
jul, july
aug, august
sep, sept, september
oct, october
nov, november
dec, december
mon, monday
tue, tues, tuesday
wed, wednesday
thu, thur, thurs, thursday
fri, friday
`;
