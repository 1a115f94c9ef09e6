import { anyOf, exactly, startsWith } from "./words.js";

const MARKS = "housekeeping|groundwork|refactor(?:ing)?|chore|mantenimiento|not a slice";

/** A title's mark that the unit is no slice: in brackets, or set apart at its start or end. */
export const MARK = new RegExp(
  `not a slice|[([](?:pure )?(?:${MARKS})\\b|(?:^|[:–—-] )(?:${MARKS})(?: ?[:,(–—-]| and |$)|(?:^|: )refactor\\b`,
  "i",
);
export const MARK_VALUE = startsWith(MARKS);
export const KIND_FIELD = exactly("kind|type");

const TEST_WORDS = "tests?|testing|specs|e2e|测试|測試|テスト|테스트|pruebas?|testes?|testy|testów";
export const TEST = anyOf(TEST_WORDS);
/** Also inside a name, as in `TestTotals` or `cart_test.go`, but not in "latest" or "discover". */
export const NAMES_TESTS = /(?<![a-z])(?:[Tt]est|TEST|[Cc]over)|Test|テスト|测试|테스트|[Pp]rueba/;
/** A command that runs tests, as against "Integration test for loans". */
export const TEST_COMMAND =
  "`\\w+ (?:run )?test|`?(?:p?npm|yarn|bun|deno|go|cargo|mix|dotnet|mvn|make|flutter|swift) (?:run )?(?:test|check)|`?(?:pytest|vitest|jest)\\b";
export const TEST_FIELD = exactly(
  `(?:(?:unit|integration|new) )?(?:${TEST_WORDS})(?: files?| cases?| first)?|tests for .*`,
);
export const E2E_TEST_FIELD = startsWith(
  "(?:end.to.end|e2e|acceptance|independent|system) tests?|e2e|demo|端到端测试|E2Eテスト|(?:prueba|teste?) (?:e2e|de extremo a extremo|(?:de )?ponta a ponta)",
);
export const NOTHING = startsWith(
  "none|no|n/a|nothing|not (?:needed|applicable|yet)|later|deferred|[–—-]$|无|なし|없음|ningun[ao]|nenhuma?|brak",
);

export const REFACTORING = anyOf(
  "refactor\\w*|^(?:extract|rename|move|inline|split|consolidate|deduplicate|simplify)|no behaviou?r(?:al)? change",
  "^重命名|重构|リファクタ|리팩[터토]링|refator\\w+|refaktor\\w+",
);

export const DOCS = anyOf(
  "docs?|document\\w*|readme|changelog|release notes|sub-spec|design doc|adr|文档|文檔|ドキュメント|문서|dokument\\w+",
);

export const CHORE_TITLE = anyOf(
  "clean.?up|housekeeping|polish|bump|release|lint\\w*|scaffold\\w*|(?:directory|folder|project) structure|^set.?up(?! (?:\\w+ ){0,2}models)|(?:project|repo|environment) set.?up|dependenc(?:y|ies)|ci|^(?:remove|delete|drop)|follow.?up",
  "^(?:install|revert|initiali[sz]e|bootstrap|instalar|configurar|descargar)|(?:project|solution|package|app|repo) (?:skeleton|structure)|package\\.json|^create (?:\\w+ ){0,2}(?:branch|worktree)$",
  "创建.{0,8}目录$|搭建|初始化项目|项目初始化|脚手架|ディレクトリ構[造成]|環境構築|清理|依赖|削除|依存関係|セットアップ|정리|limpieza|limpeza|porządki",
);

export const CHECKING = anyOf(
  "verif\\w+|(?:final|full|manual|end.to.end) (?:\\w+ )?(?:validation|checks?|review|regression|build|suite|gates?|qa)|^validation$|smoke|sanity|self.verify|self.review|checkpoint|baseline",
  "^(?:re-?)?run (?:all|the|full|tests)|^commit|final commit|push|(?:open|create|prepare) (?:an? |the )?(?:pr|pull request)|manual test\\w*|wrap.up",
  "验证|验收|回归|確認|検証|受入|PR ?作成|プッシュ|コミット|검증|커밋|weryfikacja|validaci[oó]n|validação",
);

/** Verbs that change the repository. In the languages that end on the verb, it may stand anywhere. */
export const WORK_VERB = new RegExp(
  `${
    startsWith(
      "add|append|apply|build (?:an?|the) (?!project|app)\\w+|bump|change|configure|convert|create|define|delete|document|drop|edit|expose|extend|extract|fix|generate|implement|insert|install|introduce",
      "make|migrate|modify|move|refactor|register|remove|rename|replace|rewrite|set up|support|switch|update|wire|write",
      "crear?|criar|añad\\w+|agreg\\w+|adicion\\w+|implement\\w+|actualiz\\w+|atualiz\\w+|escrib\\w+|escrev\\w+|doda[jć]|utwórz|utworzyć|napis(?:z|ać)|zaimplement\\S+|zmień|zaktualiz\\S+|usuń",
    ).source
  }|创建|新增|添加|实现|修改|更新|编写|删除|追加|実装|作成|修正|削除|追記|추가|구현|작성|수정|생성|삭제|갱신`,
  "i",
);

export const OPTIONAL = anyOf(
  "optional(?:ly)?|if|unless|or|maybe|possibly|either|e\\.g|such as|as needed|when needed|tbd|temp|temporary|throwaway|scratch|git.?ignored|build output|at run.?time|(?:not|never) committed|untracked",
  "可选|如果|如需|或|任意|必要|または|선택|또는|opcional|opcjonaln\\w+|lub|albo|ou",
);
