import { ANSWERS, type Question, type Topic } from "./answers";

function answer<About extends Topic>({ data }: MessageEvent<{ topic: About; question: Question<About> }>): void {
  postMessage(ANSWERS[data.topic](data.question));
}

addEventListener("message", answer);
