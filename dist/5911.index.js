"use strict";exports.id=5911,exports.ids=[5911],exports.modules={15911:((f,p,s)=>{s.r(p),s.d(p,{run:()=>g});var l=s(91659),m=s(73382),i=s(97072),_=s(60082),u=s(51065),d=s(4854);async function g(){const o=l.getInput("spec"),r=l.getMultilineInput("reports").filter(Boolean),a=r.filter(e=>e.startsWith("!")),n=r.filter(e=>!e.startsWith("!"));if(!o||n.length===0)return(0,i.rh)("The inputs `spec` and `reports` are both needed. Set them under `with`.");const t=[];for(const e of n){const E=await(0,m.TI)([e,...a],{dot:!0,
expandDirectories:!1,ignore:"**/node_modules/**"});if(E.length===0)return(0,i.rh)(`No report matches "${(0,d.TN)(e)}". Run the tests first, or correct the glob.`);t.push(...E.sort())}const{rows:c,...h}=await(0,_.checkCoverage)(o,t);if(c.length===0)return h;const $=(0,u.Qj)(_.COVERAGE_COLUMNS,c.map(e=>(0,_.cellsOf)(e).map(u.mG)));return{...h,summary:`### Scenarios

${$}
`}}}),51065:((f,p,s)=>{s.d(p,{OF:()=>d,Qj:()=>g,SM:()=>u,mG:()=>i});var l=s(4854);const m="\u200B";function i(o){return(0,l.TN)(o).replace(/[\\`*_[\]<>|~&$!]|^[-+=]/g,"\\$&").replace(/^(\d+)([.)])(?= |$)/,"$1\\$2").replace(/[@#]|GH-|:(?=\/\/)|www(?=\.)|\/(?:issues|pull)(?=\/)/gi,`$&${m}`)}const _=/(?<!`)(`(?:(?!#\d|GH-\d|\/(?:issues|pull)\/\d)[^`|])+`)(?!`)/i,u=o=>(0,l.TN)(o).split(_).map((r,a)=>a%2?r:r.replace(/\S(?:.*\S)?/s,i)).join("");function d(o,r=""){const a=(o.match(/`+/g)??[]).reduce((t,c)=>Math.
max(t,c.length),2),n="`".repeat(a+1);return`${n}${r}
${o}
${n}`}function g(o,r){return[o,o.map(()=>"---"),...r].map(a=>`| ${a.join(" | ")} |`).join(`
`)}}),4854:((f,p,s)=>{s.d(p,{$Q:()=>_,RT:()=>u,TN:()=>d,U9:()=>m,Z7:()=>a,g$:()=>g,h0:()=>i,plainTable:()=>r,zN:()=>o});var l=s(57975);const m=(n,t)=>`${n} ${t}${n===1?"":"s"}`,i=n=>n.slice(0,7),_=(n,t)=>n.length>t?`${n.slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:n,u=(n,t)=>n.length>t?`\u2026${n.slice(1-t)}`:n,d=n=>(0,l.stripVTControlCharacters)(n).replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu," ").trim(),g=n=>n.replace(new RegExp("\\p{Cc}\\[[\\d;]{0,40}m","gu"),t=>t.startsWith("\x1B")?"":t).replace(
/\r\n?/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,"\uFFFD");function o(n,t=5){const c=n.length-t;return n.slice(0,t).join(", ")+(c>0?` and ${c} more`:"")}function r(n,t){const c=[n,...t].map(e=>e.map(d)),h=n.map((e,E)=>c.reduce((M,O)=>Math.max(M,O[E]?.length??0),0)),$=(e,E)=>e.padEnd(h[E]??0);return c.map(e=>e.map($).join("  ").trimEnd()).join(`
`)}const a=n=>`${n.replace(/^\uFEFF/,"").replace(/\r\n?/g,`
`).trimEnd()}
`})};
