import { computed } from "@preact/signals-core";
import { language } from "../settings";

const en = {
  kinds: { input: "Inputs", program: "Programs" },
  find: "Find",
  more: "Show more",
  noMatch: "Nothing here matches that.",
  empty: {
    input: "Each input that you paste, type or play is kept here.",
    program: "Each program that you put into “Check my code” is kept here.",
  },
  keptHere: "These are kept in this browser alone, until you delete them.",
  characters: (count: number) => `${count} ${count === 1 ? "character" : "characters"}`,
  rename: "Rename",
  download: "Download",
  delete: "Delete",
  deleted: (name: string) => `Deleted: ${name}`,
  undo: "Undo",
};

const ko: typeof en = {
  kinds: { input: "입력", program: "프로그램" },
  find: "찾기",
  more: "더 보기",
  noMatch: "찾는 항목이 없습니다.",
  empty: {
    input: "붙여 넣거나 직접 쓰고 플레이한 입력이 여기에 보관됩니다.",
    program: "‘내 코드 검사’에 넣은 프로그램이 여기에 보관됩니다.",
  },
  keptHere: "직접 지울 때까지 이 브라우저에만 보관됩니다.",
  characters: (count) => `${count}자`,
  rename: "이름 바꾸기",
  download: "내려받기",
  delete: "삭제",
  deleted: (name) => `삭제함: ${name}`,
  undo: "되돌리기",
};

export const words = computed(() => ({ en, ko })[language.value]);
