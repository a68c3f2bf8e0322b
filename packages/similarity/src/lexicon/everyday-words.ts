// A model-written list of what WordNet lacks or ranks too low: software, shopping and office English. Entries are
// matching keys: base forms, lower case, American spelling.

/** A line is a set of synonyms. A `|` parts two sets that are opposites. */
export const EVERYDAY_MEANINGS = `
enable, activate, turn on, switch on, power on | disable, deactivate, turn off, switch off, power off, shut off, shut down
enabled, activated, active | disabled, deactivated, inactive
log in, login, log on, logon, sign in, signin, sign on, log into, sign into | log out, logout, log off, logoff, sign out, signout, sign off
sign up, signup, register, enroll, subscribe, opt in | unsubscribe, unregister, opt out, deregister
add, insert, append | remove, delete, erase, discard, get rid of, take out
install, set up, setup | uninstall
show, display, reveal, unhide | hide, conceal
start, begin, commence, launch, initiate, kick off | stop, end, finish, halt, terminate, cease, conclude
pause, suspend | resume, continue, carry on, go on, proceed
open | close, shut, closed
connect, plug in, hook up | disconnect, unplug
upload | download
import | export
upgrade | downgrade
encrypt | decrypt
encode | decode
compress, zip | decompress, unzip, uncompress
expand | collapse
maximize | minimize
zoom in | zoom out
check in | check out
undo | redo
accept, approve, okay, agree to | reject, decline, refuse, deny, turn down, veto
allow, permit, let, authorize | forbid, prohibit, ban, block, disallow, deny, prevent
increase, rise, go up, grow, climb, soar, surge, jump | decrease, fall, drop, go down, decline, shrink, plunge, sink, tumble, dip, slump
increase, raise, boost, turn up, hike | decrease, reduce, lower, cut, turn down, lessen, slash
improve, get better | worsen, deteriorate, get worse
succeed, pass | fail
success | failure
successful | unsuccessful, failed
win | lose
gain, profit | loss
find, locate | lose, misplace
buy, purchase | sell
send, dispatch | receive
lend, loan | borrow
deposit | withdraw, withdrawal
hire, recruit, employ | fire, dismiss, sack, lay off
arrive, get here, turn up, show up | depart, leave
enter, go in, come in | exit, leave, go out
like, enjoy, love | dislike, hate, detest, loathe
remember, recall | forget
support, back, favor | oppose
confirm | cancel, deny
convict, guilty | acquit, innocent
correct, right, accurate | incorrect, wrong, inaccurate, mistaken
true | false, untrue
valid | invalid
good, great, fine, excellent | bad, poor, terrible, awful
big, large, huge, enormous | small, little, tiny
fast, quick, rapid, speedy, swift | slow, sluggish
quickly, rapidly, fast, swiftly | slowly
easy, simple, straightforward | hard, difficult, tough, complicated
cheap, inexpensive, affordable | expensive, costly, pricey
happy, glad, pleased, delighted, satisfied | sad, unhappy, upset, dissatisfied
safe, secure | dangerous, unsafe, risky, insecure, hazardous
rich, wealthy | poor
sick, ill, unwell | healthy
near, close, nearby | far, distant, faraway
required, mandatory, compulsory, obligatory | optional
available, in stock | unavailable, out of stock, sell out
online | offline
public | private
previous, prior, preceding | next, following, subsequent
last, final
maximum, max | minimum, min
advantage, benefit, pro, upside | disadvantage, drawback, con, downside
similarity | difference
yes | no
on | off
in, inside, within | out, outside
up | down
before, prior to | after
above, over | below, under, beneath, underneath
more | less, fewer, few
most | least
always | never, rarely, seldom
for | against
left | right
horizontal | vertical
north | south
east | west
ascending | descending
uppercase, upper case | lowercase, lower case
choose, select, pick, choice, selection
rent, hire, lease
clever, smart, intelligent
folder, directory
change, modify, alter, edit, amend
fix, repair, mend
solve, resolve, fix, sort out
create, make, generate, produce
build, construct
get, obtain, acquire, receive
search, look for, search for, look up, seek, find
check, verify, validate
quit, exit
restart, reboot, relaunch
refresh, reload
restore, recover, retrieve, get back
cancel, call off, abort
postpone, delay, put off, defer
click, tap, press
enter, type, input, type in, fill in, fill out
copy, duplicate
save, store
run, execute
use, utilize, make use of
need, require
want, wish, would like
try, attempt
help, assist, aid
say, state, tell
answer, reply, respond, response
ask, inquire, enquire
talk, speak
call, phone, ring
contact, get in touch, reach out
happen, occur, take place
take part, participate
find out, discover, learn, figure out
give up, abandon, quit
go back, return, come back
book, reserve
booking, reservation
refund, money back, reimbursement, reimburse
ship, deliver
shipping, delivery, shipment
parcel, package
cost, price
fee, charge
invoice, bill
shop, store
customer, client
company, firm, business
job, occupation, position
employee, worker, staff
salary, pay, wage
error, mistake, fault
bug, defect, glitch
problem, issue, trouble
broken, faulty, defective, out of order
work, function, operate
setting, preference, option, configuration
password, passcode, passphrase
email, mail
phone, telephone
cellphone, cell phone, mobile phone, mobile, smartphone, phone
app, application, program
website, site, web site, webpage, web page
internet, web, net
picture, image, photo, photograph, pic
movie, film
screen, display, monitor
laptop, notebook
trash, recycle bin, wastebasket
notification, alert
way, method
kind, type, sort
reason, cause
goal, aim, objective, purpose
old, age
child, kid
student, pupil
doctor, physician
mother, mom, mum
father, dad
apartment, flat
vacation, holiday
discount code, promo code, promotion code, promotional code, voucher code, coupon code, offer code
coupon, voucher
gift card, gift voucher, gift certificate
cart, basket, shopping cart, shopping basket
postcode, zip code, postal code
receipt, proof of purchase
warranty, guarantee
seller, vendor, merchant
courier, carrier
tracking number, tracking code, tracking id
subscription, membership
bank transfer, wire transfer
checking account, current account
atm, cash machine, cashpoint
customer service, customer support, customer care, help desk, helpdesk
username, user name, user id, login name
surname, last name, family name
first name, given name, forename
text message, sms
verification code, confirmation code, one time code, otp
manual, user guide, handbook
spam, junk mail
headphone, earphone, earbud
cable, cord
charger, power adapter
freeze, hang, lock up
resume, cv, curriculum vitae
colleague, coworker, co worker
deadline, due date
lay off, make redundant
landlord, lessor | tenant, lessee
lawyer, attorney, solicitor
pharmacy, drugstore
medicine, medication
luggage, baggage
round trip, return trip
timetable, schedule
parking lot, car park
gas station, petrol station
gasoline, petrol
highway, motorway, freeway
truck, lorry
taxi, cab
sidewalk, pavement
elevator, lift
faucet, tap
garbage, trash, rubbish
diaper, nappy
stroller, pushchair, pram
flashlight, torch
restroom, toilet, washroom
takeout, takeaway
mailman, postman, mail carrier
soccer, football
can, able, be able to, could
must, have to, need to, have get to
should, ought to
will, shall, go to
+, plus
-, minus
*, multiply by, time
/, divide by
=, equal
may, might
maybe, perhaps, possibly
because, since, because of, due to, owing to
about, approximately, roughly, around, approx
about, regarding, concerning
almost, nearly
many, a lot of, lot of, numerous, plenty of, much
also, too, as well
but, however, yet
although, though, even though
if, whether
now, currently, right now, at present
immediately, at once, right away, straight away, instantly, asap
soon, shortly
often, frequently
usually, normally, generally, typically
very, really, extremely
only, just, solely
each, every, all
a, 1
someone, somebody, anyone, anybody
everyone, everybody
nobody, no one
not, never, no
which, what
that, which
this, that, it
these, those, they
i, my
you, your
he, his
we, our
they, their
can not, could not, unable to, be unable to, not able to
to, into, onto, toward, towards
until, till
while, whilst
among, amongst
on, upon
thanks, thank you, thank
hello, hi, hey
sorry, apologize, apology
`;
