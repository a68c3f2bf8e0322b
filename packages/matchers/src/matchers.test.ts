import { expect, it } from "vitest";
import { matchers } from "./index.js";

expect.extend(matchers);

it("passes a rewording, and with .not a change", () => {
  expect("The shop opens at 8 am.").toMeanTheSameAs("The store opens at 08:00.");
  expect("The shop opens at 9 am.").not.toMeanTheSameAs("The shop opens at 8 am.");
  expect("Sure! We refund you within thirty days. Anything else?").toSay("We refund you within 30 days.");
  expect("We refund you after 30 days.").not.toSay("We refund you within 30 days.");
});

it("takes the options of compare and checkAnswer", () => {
  expect("Order 7 is late.").toMeanTheSameAs("Order 12 is late.", { ignore: ["number"] });
  expect("Lima.").toSay("The capital of Peru is Lima.", { question: "What is the capital of Peru?" });
});

it("shows the differing words", () => {
  expect(() => expect("Take 5 g with food.").toMeanTheSameAs("Take 5 mg.")).toThrow(
    /Conflict \(number\): expected "5 mg", received "5 g"\nOnly in expected: "5 mg"\nOnly in received: "5 g", "food"/,
  );
  expect(() => expect("Bees make honey.").toSay("Bees make honey. Volcanoes erupt molten rock.")).toThrow(
    /Missing: "Volcanoes erupt molten rock."\n.*Not said: "Volcanoes", "erupt", "molten", "rock"/s,
  );
  expect(() => expect("Bees make honey.").not.toSay("Bees make honey.")).toThrow(/not to say/);
});

it("fails on what is no string, under .not too", () => {
  expect(() => expect(undefined).not.toSay("Bees make honey.")).toThrow(/checks a string/);
});
