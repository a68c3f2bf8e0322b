import type { UnitFile } from "@samesense/formats";

// A language model wrote these pairs for the demo, and no translator has checked them. The first two English sentences
// are the examples of Kulkarni et al.
const PAIRS = [
  ["Ram goes to school", "राम स्कूल जाता है"],
  ["sign in as user@example.com", "user@example.com के रूप में साइन इन करें"],
  ["Sita reads a book", "सीता किताब पढ़ती है"],
  ["Mohan lives in Delhi.", "मोहन दिल्ली में रहता है।"],
  ["Anita works in Mumbai.", "अनीता मुंबई में काम करती है।"],
  ["Mohan has 3 books.", "मोहन के पास 3 किताबें हैं।"],
  ["The train leaves from platform 4.", "ट्रेन प्लेटफ़ॉर्म 4 से रवाना होती है।"],
  ["Your order will arrive in 3 days.", "आपका ऑर्डर 3 दिनों में पहुँचेगा।"],
  ["You have 5 new messages.", "आपके पास 5 नए संदेश हैं।"],
  ["Your bill is ₹450.", "आपका बिल ₹450 है।"],
  ["The meeting is on 12 March.", "बैठक 12 मार्च को है।"],
  ["Thank you for your help.", "आपकी मदद के लिए धन्यवाद।"],
  ["See you soon.", "जल्द मिलते हैं।"],
  ["See you soon.", "जल्दी ही मिलेंगे।"],
  ["Please try again later.", "कृपया बाद में फिर से कोशिश करें।"],
  ["Welcome, {name}!", "स्वागत है, {name}!"],
  ["Enter your password", "अपना पासवर्ड दर्ज करें"],
  ["Enable notifications", "सूचनाएँ चालू करें"],
  ["Disable the camera", "कैमरा बंद करें"],
  ["Open the file", "फ़ाइल खोलें"],
  ["Save the file", "फ़ाइल सहेजें"],
  ["Delete the file", "फ़ाइल हटाएँ"],
  ["Share the file", "फ़ाइल साझा करें"],
  ["The file could not be found.", "फ़ाइल नहीं मिली।"],
  ["Open the folder", "फ़ोल्डर खोलें"],
  ["Create a new folder", "नया फ़ोल्डर बनाएँ"],
  ["Choose a folder", "फ़ोल्डर चुनें"],
  ["This folder is empty.", "यह फ़ोल्डर खाली है।"],
  ["Save the picture", "तस्वीर सहेजें"],
  ["Delete the picture", "तस्वीर हटाएँ"],
  ["Choose a picture", "तस्वीर चुनें"],
];

export const SAMPLE_MEMORY: UnitFile = {
  sourceLanguage: "en",
  targetLanguage: "hi",
  units: PAIRS.map(([source, target]) => ({ source, target })),
  skipped: [],
};

export const EXAMPLES = {
  "A name": "Raj goes to school",
  "A name and a number": "Kavita has 12 books.",
  "An address": "sign in as sample@sample.com",
  "She for he": "Priya lives in Jaipur.",
  "A word": "Share the folder",
  "Two translations": "See you soon.",
  "A paragraph": "Your order will arrive in 10 days. Your bill is ₹1,250. Bananas are yellow. Thanks for your help.",
};
