import { answerQuestions } from "@/lib/device/in-worker";
import { ANSWERS } from "./answers";

answerQuestions(ANSWERS);
