"use strict";exports.id=5911,exports.ids=[5911],exports.modules={15911:(($,_,s)=>{s.r(_),s.d(_,{run:()=>E});var a=s(91659),m=s(97072),c=s(13848),p=s(51065);async function E(){const l=a.getInput("spec"),u=a.getMultilineInput("reports").filter(Boolean);if(!l||u.length===0)return(0,m.rh)("The inputs `spec` and `reports` are both needed. Set them under `with`.");const{rows:t,...o}=await(0,c.checkCoverage)(l,u);if(t.length===0)return o;const r=(0,p.Qj)(c.COVERAGE_COLUMNS,t.map(n=>(0,c.cellsOf)(n).map(p.mG)));return{
...o,summary:`### Scenarios

${r}
`}}}),51065:(($,_,s)=>{s.d(_,{OF:()=>l,Qj:()=>u,SM:()=>E,mG:()=>c});var a=s(4854);const m="\u200B";function c(t){return(0,a.TN)(t).replace(/[\\`*_[\]<>|~&$!]|^[-+=]/g,"\\$&").replace(/^(\d+)([.)])(?= |$)/,"$1\\$2").replace(/[@#]|GH-|:(?=\/\/)|www(?=\.)|\/(?:issues|pull)(?=\/)/gi,`$&${m}`)}const p=/(?<!`)(`(?:(?!#\d|GH-\d|\/(?:issues|pull)\/\d)[^`|])+`)(?!`)/i,E=t=>(0,a.TN)(t).split(p).map((o,r)=>r%2?o:o.replace(/\S(?:.*\S)?/s,c)).join("");function l(t,o=""){const r=(t.match(/`+/g)??[]).reduce((e,i)=>Math.
max(e,i.length),2),n="`".repeat(r+1);return`${n}${o}
${t}
${n}`}function u(t,o){return[t,t.map(()=>"---"),...o].map(r=>`| ${r.join(" | ")} |`).join(`
`)}}),4854:(($,_,s)=>{s.d(_,{$Q:()=>p,RT:()=>E,TN:()=>l,U9:()=>m,Z7:()=>r,g$:()=>u,h0:()=>c,plainTable:()=>o,zN:()=>t});var a=s(57975);const m=(n,e)=>`${n} ${e}${n===1?"":"s"}`,c=n=>n.slice(0,7),p=(n,e)=>n.length>e?`${n.slice(0,e-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:n,E=(n,e)=>n.length>e?`\u2026${n.slice(1-e)}`:n,l=n=>(0,a.stripVTControlCharacters)(n).replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu," ").trim(),u=n=>n.replace(new RegExp("\\p{Cc}\\[[\\d;]{0,40}m","gu"),e=>e.startsWith("\x1B")?"":e).replace(
/\r\n?/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,"\uFFFD");function t(n,e=5){const i=n.length-e;return n.slice(0,e).join(", ")+(i>0?` and ${i} more`:"")}function o(n,e){const i=[n,...e].map(d=>d.map(l)),h=n.map((d,g)=>i.reduce((M,O)=>Math.max(M,O[g]?.length??0),0)),C=(d,g)=>d.padEnd(h[g]??0);return i.map(d=>d.map(C).join("  ").trimEnd()).join(`
`)}const r=n=>`${n.replace(/^\uFEFF/,"").replace(/\r\n?/g,`
`).trimEnd()}
`})};
