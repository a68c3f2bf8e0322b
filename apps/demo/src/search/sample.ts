/** Made-up messages to a shop's help desk, written by a language model. */
export const SAMPLE_RECORDS = `I forgot my password and cannot sign in.
How do I change my email address?
Order 48213 never arrived.
Please cancel my subscription.
The app crashes when I upload a photo.
I was charged twice for one purchase.
Can I get a refund for a damaged item?
How long does delivery to Canada take?
Please do not cancel my subscription.
How can I change my e-mail address?
Order 77120 never arrived.
Where can I download my invoice?
The parcel came late and the box was broken.
The app crashed when I uploaded a photograph.
Do you offer a discount for students?
I was billed twice for one purchase.
How do I delete my account and all my data?
The website is very slow on my phone.
Is it possible to pay by bank transfer?
The shoes are too small, and I want a larger size.
My discount code has expired.
How do I turn off notifications?
The app crashes whenever I upload photos.
I would like to speak to a person.`;

export const SAMPLE_QUERIES = ["remove my account", "package was delayed", "application crashing on pictures"];
