import { anyOf } from "../words.js";

const LAYER_WORDS = [
  "layer|database|db|schemas?|migrations?|(?:data|domain) models?|entit(?:y|ies)|dao|dtos?|type definitions?|structs?|enums?|constants",
  "(?:api|http) client|helpers?|utils?|utilit(?:y|ies)|infrastructure|foundation(?:al|s)?|plumbing|back.?end|spi|base class|data structures?|pur[eao]s?|internal|private|shared|czyst\\w+",
  "数据库|数据模型|实体|基础设施|后端|迁移|类型|层|辅助|函数|マイグレーション|基盤|層|型定義|構造体|エンティティ|ヘルパー|関数|メソッド|스키마|계층|엔티티|마이그레이션|타입|헬퍼|순수|함수|메서드|유틸|백엔드",
  "capa|camada|warstwa|esquemas?|schemat\\w*|base de datos|banco de dados|migra[cç]\\S+|entidades?|tipos|typy|pomocnicz\\w+",
];
/** These name a layer only where they end a phrase: "Cart model", but not "Model picker". */
const LAYER_NOUNS =
  "models?|repositor(?:y|ies)|types|interfaces|services?|adapters?|mappers?|store|controllers|routes|views|components|policies|(?:core (?:\\w+ )?|business |domain |^\\w+ )logic";
const FILLER =
  "add|create|build|define|implement|set up|write|the|all|an?|new|core|and|data|rest|tables|state|business|logic|access|storage|persistence";
const PARTS = [...LAYER_WORDS, LAYER_NOUNS, "api|ui|endpoints|front.?end"];

export const LAYER = anyOf(
  ...LAYER_WORDS,
  `(?<!/)(?:${LAYER_NOUNS})(?=$| ?[,+&/(（✅]| (?:and|for|in|with|[–—-]) )`,
  "模型|仓储|モデル|リポジトリ|サービス|모델|리포지토리|서비스|model(?:os?|u|e|i)|reposit[oó]rios?|servi[cç]i?os?|serwis\\w*",
);

const PART = anyOf(...PARTS);
const PART_OR_FILLER = new RegExp(anyOf(...PARTS, FILLER).source, "gi");

/** As in "Database schema" or "All controllers + policies". */
export const onlyNamesLayer = (title: string): boolean =>
  PART.test(title) && /^[\s,+&/()✅-]*$/.test(title.replace(PART_OR_FILLER, ""));

/** What programmers call the pieces of a program. Users have other words for what they get. */
export const PIECE = anyOf(
  "(?:class|module|function|method|interface|protocol|trait|type|model|field|column|table|contract|hook|composable|context|object|primitive|definition|package|crate|service|store|client|port|engine|component)(?:e?s)?",
  "(?:wrapp|pars|serializ|build|resolv|manag|provid|reduc|load|formatt|match|normaliz|track|read|writ|schedul|runn|walk|scann|classifi|encod|decod)ers?|(?:valid|calcul|gener|evalu)ators?|(?:detec|extrac|collec|selec|execu)tors?",
  "factory|registry|repository|config(?:uration)?|state|logic|core|domain|storage|persist\\w*|parsing|cache|queries|algorithm",
  "方法|模块|服务|字段|结构|定义|配置|存储|解析|核心|封装|工具|[器类表]|クライアント|クラス|モジュール|ロジック|契約|定義|フィールド|テーブル|클래스|모듈|로직|정의|계약|검증기|필드|테이블|인터페이스",
  "fun[cç](?:i[oó]n|ão|iones|ões)|funkcj\\w+|m[oó]dulos?|moduł\\w*|m[eé]todos?|l[oó]gi[ck]a|dom[ií]nio|tab(?:la|ela|ele)s?|campos?|cliente",
);

export const CODE_NAME =
  /`[A-Za-z_][\w.]*(?:\([^()`]*\))?`|\b(?!\w+(?:Script|Hub|Lab|Socket)\b)[A-Za-z][a-z]+(?:[A-Z][a-z]+)+\b|\b[a-z]+_[a-z_]+\b|\w\(\)/;

/** What a user sees or calls. */
export const SURFACE = anyOf(
  "(?:page|screen|view(?!.?model)|button|dialog|modal|form|menu|panel|tab|dashboard|banner|sidebar|endpoint|route|(?:sub)?command|flag|tool|toggle|handler)s?|ui|ux|cli|tui|front.?end|get /|post /",
  "页|界面|按钮|弹窗|命令|前端|路由|端点|画面|ページ|ボタン|コマンド|エンドポイント|화면|페이지|버튼|엔드포인트|p[aá]ginas?|pantallas?|telas?|bot[oó]n|botão|comandos?|rutas?|rotas?|stron[ay]|widok\\w*|ekran\\w*|przycisk\\w*",
);

export const BACK_END = anyOf("back.?end|server.side|api|endpoints?");
export const OUTSIDE_CALLER = anyOf(
  "partners?|integrators?|third.part\\w+|public api|(?:api|external) (?:consumers?|users?|callers?)",
);
export const FRONT_END = anyOf("front.?end|client.side|ui");

/** Joining pieces is what makes them reachable. */
export const WIRING = anyOf(
  "wir(?:e|ing)|integrat(?:e|ion)|connect|hook (?:up|in\\w*)|expose|register|mount|thread|^(?:use|switch|replace|migrate|call|apply|enable)",
  "統合|登録|組み込|配線|接続|接入|集成|接线|注册|연결|연동|통합|conectar|integra\\S+|cablear|podłącz\\w*|wpi[ęą]\\S+",
);

/** Something that a user can tell has happened. */
export const EFFECT = anyOf(
  "^(?:allow|block|hide|show|display|render|list|view|fix|prevent|reject|support|send|enforce|handle|make|stop|keep|skip|strip|emit|route|validate|improve|enhance)",
  "(?<=\\w )(?:when|returns|shows|displays|sends|accepts|rejects|refuses|reports|prints|(?:is|are) \\w+ed)",
  "^(?:corregir|corrigir|arreglar|mostrar|exibir|permitir|napraw\\w*)|修复|防止|拒绝|显示|展示|支持|表示|표시",
);

export const ACTOR = anyOf(
  "(?:users?|admins?|visitors?|customers?|members?) (?:sees?|gets?)|^an? \\w+ \\w+s|can(?! be )|user story|us\\d+|用户可以|できる",
);

export const MAKING = anyOf(
  "^(?:create|define|implement|introduce|build|crear?|criar|definir|utw[oó]rz\\S*)|创建|新建|定义|实现|作成|機能の実装|생성|만들기",
);

export const PROMISE = /\b(?:user|visitor|customer|member|admin|operator)s? (?:can|sees?|gets?)\b/i;

export const TRIED_AS_A_USER = anyOf(
  "click\\w*|taps?|browser|curl|visit|navigat\\w+|manual\\w*|localhost|visible|screenshots?|playwright",
  "点击|浏览器|手动|クリック|ブラウザ|클릭|브라우저|navegador",
);

export const ROUTE_OR_FLAG = /\b(?:GET|POST|PUT|PATCH|DELETE) `?\/|(?:^|[ `])--[a-z]/;

/** Work on the tooling, or on code that is there already. */
export const NO_NEW_PIECE = anyOf(
  "remove|delete|simplify|^(?:split|extract|derive|dedup\\w*|spike)|upgrade|docker\\w*|ci|github actions|scripts?|guide",
  "移除|删除|升级|脚本|除去|削除|スクリプト|環境|제거|업그레이드|스크립트",
);

export const DELIVERS = /^(?:delivers|goal|outcome|entrega|交付)$/i;

/** The plan's own word that nothing leads to the work yet. */
export const UNREACHED = anyOf(
  "(?:no (?:page|ui|screen|route|endpoint|callers?)|not (?:mounted|wired|used|called|shown|exposed)(?: \\w+)?|nothing (?:reads|uses|calls)(?: \\w+){0,2}) (?:yet|until)",
  "not yet (?:mounted|wired|used|called|shown|exposed)|(?:consumed by|ready for)(?: \\w+){0,4} (?:(?:next|later) slices?|slice \\d+)|暂不接入",
);
