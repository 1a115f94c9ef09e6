"use strict";exports.id=7405,exports.ids=[7405],exports.modules={14586:((U,R,t)=>{t.d(R,{Ye:()=>ut,H3:()=>mt,iY:()=>lt});var e=t(91659),h=t(68247),a=t(55495),w=t(82568),P=t(58100),M=t(97072),D=t(31421),$=t(77598),l=t(78474),f=t(51455),n=t(76760),p=t(38321),E=t(81767),i=t(4854),s=t(73024),r=t(48161),c=t(94791),u=t(16113);const O=/^(RUNNER_|STATE_|SUDO_|XDG_|DBUS_|DOCKER_|npm_(?!config_))|^(PWD|OLDPWD|_|TMPDIR|TMP|TEMP|MAIL)$/,I=/^(CARGO_HOME|GOPATH|GOBIN|GRADLE_USER_HOME|PNPM_HOME|COMPOSER_HOME)$/,W=/CACHE(_DIR|_FOLDER)?$/i,
m={RUSTUP_HOME:".rustup",PLAYWRIGHT_BROWSERS_PATH:".cache/ms-playwright"};function j({name:d,home:o}){const v=Object.entries(m).map(([_,T])=>[_,(0,n.join)((0,r.homedir)(),T)]).filter(([,_])=>(0,s.existsSync)(_)),g=Object.entries((0,u.a)({modelKeys:!1})).filter(([_,T])=>!O.test(_)&&!I.test(_)&&!(W.test(_)&&T.startsWith("/"))),{GEM_HOME:S,GEM_PATH:b}=process.env;return{...Object.fromEntries([...v,...g]),HOME:o,USER:d,LOGNAME:d,PATH:[(0,n.join)(o,".local/bin"),...(0,c.u)(),(0,n.join)(o,".gem/bin")].
join(n.delimiter),GEM_HOME:(0,n.join)(o,".gem"),GEM_PATH:[S,b].filter(Boolean).join(n.delimiter)+n.delimiter}}function y(d){const o=(0,n.join)((0,r.homedir)(),".local/lib");for(const v of(0,s.existsSync)(o)?(0,s.readdirSync)(o).filter(g=>g.startsWith("python")):[]){const g=(0,n.join)(d,".local/lib",v,"site-packages");(0,s.mkdirSync)(g,{recursive:!0}),(0,s.writeFileSync)((0,n.join)(g,"runner.pth"),`${(0,n.join)(o,v,"site-packages")}
`)}}var A=t(70267);const L=d=>`'${d.replaceAll("'","'\\''")}'`,K=d=>`
  set -eu
  umask 022
  PATH=/usr/sbin:/usr/bin:/sbin:/bin
  export LIBMOUNT_FORCE_MOUNT2=always
  base=${L(d)}`,C=d=>`${K(d)}
  trap 'flock "$base/busy" umount --lazy "$base/folders" || true; rm -rf "$base"' EXIT
  mount --bind "$base/folders" "$base/folders"
  mount -o remount,bind,nosuid,nodev,nosymfollow "$base/folders"
  findmnt -O nosymfollow "$base/folders" >/dev/null || { echo "it needs Linux 5.10 or newer" >&2; exit 1; }
  echo ready
  read -r _ || true`;function N(d,{home:o},{hidden:v,shown:g}){const S="rw,nosuid,nodev,symfollow",b=[...g.map(_=>({from:_,to:_,options:"ro"})),{from:`${d}/folders`,to:`${d}/folders`,options:S},{from:`${d}/home`,to:o,options:S}];return[...["passwd","group"].map(_=>`mount --bind -o ro "$base/${_}" /etc/${_}`),...b.map(({from:_},T)=>`exec {from${T}}<${L(_)}`),...v.map(_=>`mount -t tmpfs -o mode=${A.Zc.includes(_)?1777:755} hidden ${L(_)}`),...b.flatMap(({from:_,to:T,options:Y},B)=>[(0,s.statSync)(
_).isDirectory()?`mkdir -p ${L(T)}`:`mkdir -p ${L((0,n.dirname)(T))}; : >${L(T)}`,`mount --no-canonicalize --bind -o ${Y} /proc/self/fd/$from${B} ${L(T)}`,`exec {from${B}}<&-`])]}const tt=(d,o,v)=>`${K(d)}
  mapfile -d '' command <"$base/command"
  # A file that is open for writing would keep its mount from becoming read-only.
  mount --bind "$base/command" "$base/command"
  exec {alive}<"$base/alive" {started}>"$base/command"
  chown -hR ${o.id}:${o.id} "$base/folders"
  chown 0:0 "$base/folders"
  [ "$(stat -c %u "$base/home")" = ${o.id} ] || chown -hR ${o.id}:${o.id} "$base/home"
  findmnt -rn -o TARGET -O rw | while read -r escaped; do
    printf -v target %b "$escaped"
    case "$target/" in
      /proc/* | /sys/* | /dev/* ${v.hidden.map(g=>`| ${L(g)}/*`).join(" ")}) ;;
      *) mount -o remount,bind,ro "$target" || ! mountpoint -q "$target" ;;
    esac
  done
  ${N(d,o,v).join(`
`)}
  if [ "$2" = ro ]; then mount --bind -o ro "$1" "$1"; fi
  cd "$1"
  echo started >&$started
  exec {started}>&-
  # Slicegate cannot signal root's processes. It holds this lock for as long as the command may run.
  (flock $alive; kill -TERM 1) &
  trap 'exit 137' TERM
  (
    # Descriptors that we or the job left open would reach past the mounts.
    for path in /proc/self/fd/*; do fd=\${path##*/}; [ "$fd" -le 2 ] || exec {fd}<&-; done
    exec setpriv --reuid ${o.id} --regid ${o.id} --clear-groups --no-new-privs --inh-caps -all \\
      --bounding-set -all env -i --default-signal -- "\${command[@]}"
  ) <&0 &
  wait $!`,nt=(d,{id:o})=>`${K(d)}
  exec {busy}<"$base/busy"
  flock $busy
  while [ -n "$(find /proc -maxdepth 1 -uid ${o} -print -quit 2>/dev/null)" ]; do sleep 0.02; done
  chown -hR --reference="$base" "$base/folders"
  # Reading a named pipe would never end.
  find "$base/folders" -type p -delete -o \\( -type d ! -perm -700 -o -type f ! -perm -400 \\) -exec chmod u+rwX {} +`,J=process.getuid?.()===0?[]:["sudo","-n","--"],V={cwd:"/",env:{PATH:"/usr/sbin:/usr/bin:/sbin:/bin"}},et=["unshare","--mount","--pid","--ipc","--fork","--kill-child","--mount-proc"],ot=3e5,z=d=>["bash","--norc","-c",d,"sandbox"],F=d=>new M.w3(`Slicegate cannot contain agents and tests on this runner (${(0,i.TN)(d)}). Use a Linux runner with passwordless sudo, such as ubuntu-late\
st. In a container, run as root with \`options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined\`.`);async function st(d){const o=(0,$.randomInt)(1048576,2097152),v=`slicegate-${o}`,g=`/home/${v}`,S={passwd:`${v}:x:${o}:${o}::${g}:/bin/bash`,group:`${v}:x:${o}:`};for(const[b,_]of Object.entries(S))await(0,f.writeFile)((0,n.join)(d,b),`${_}
${await(0,f.readFile)(`/etc/${b}`,"utf8")}`);for(const b of["alive","busy"])await(0,f.writeFile)((0,n.join)(d,b),"");for(const b of["folders","home"])await(0,f.mkdir)((0,n.join)(d,b));return y((0,n.join)(d,"home")),{name:v,id:o,home:g}}async function at(d){const o=(0,D.spawn)("/usr/bin/env",[...J,...z(C(d))],{...V,detached:!0}),v=(0,l.once)(o,"exit");if(!await Promise.race([(0,l.once)(o.stdout,"data"),(0,l.once)(o.stdout,"end").then(()=>!1)])){const g=await(0,p.text)(o.stderr);throw await(0,f.rm)(
d,{recursive:!0,force:!0}),F(g)}for(const g of[o,...o.stdio])g.unref();return async()=>{o.ref(),o.stdin.destroy(),await v}}async function it(d=[]){if(process.platform!=="linux")throw F(`it runs ${process.platform}`);const o=await(0,f.realpath)(await(0,f.mkdtemp)("/var/tmp/slicegate-")),v=await st(o),g=j(v),S=z(tt(o,v,(0,A.De)(g,d))),b=await at(o),_=new AbortController,T=x=>(0,n.join)(o,x);async function Y({argv:x,cwd:G,env:pt,readOnly:ft,input:ht,timeoutMs:Et,signal:Q}){const _t=[...Object.entries(
{...g,...pt}).filter(([,H])=>H!==void 0).map(H=>H.join("=")),"/bin/sh","-c",'exec "$@"',"sh",...x];await(0,f.writeFile)(T("command"),_t.map(H=>`${H}\0`).join(""));const Z=H=>["flock","--close",T(H)],X=await(0,E.R3)({...V,argv:[...Z("alive"),...J,...Z("busy"),...et,...S,G,ft?"ro":"rw"],input:ht,timeoutMs:Et,signal:AbortSignal.any([_.signal,...Q?[Q]:[]])}),Ot=[...J,...z(nt(o,v))],q=await(0,E.R3)({...V,argv:Ot,timeoutMs:ot});if(q.exitCode!==0)throw F(q.stderr);if(!(await(0,f.readFile)(T("command"),
"utf8")===`started
`)&&!X.ended)throw F(X.stderr);return X}let B=Promise.resolve();function k(x){const G=B.then(x);return B=G.catch(()=>{}),G}return{isolated:!0,folder:x=>k(()=>(0,f.mkdtemp)((0,n.join)(T("folders"),`${x}-`))),run:x=>k(()=>Y(x)),close:()=>(_.abort(),k(b))}}var rt=t(74656),ct=t(90622);const dt=5*36e5;async function lt(d){const o=(0,P.sH)(e.getInput("ticket",{required:!0})),{GITHUB_SERVER_URL:v,GITHUB_REPOSITORY:g}=process.env,S=await(0,P.vz)(d,o,new w.V(d,`${v}/${g}`,e.getInput("token")));return{round:await(0,P.
O7)(d,o,S),ticket:o,source:S}}async function ut({round:d,source:o}){await o.fetch(d.commits);const v=e.getInput("build");return v?(await(0,P.I6)(d.store,v)).output:void 0}async function mt(d,o,v){const{store:g}=o,S={},b=async(_,T)=>{S[`transcripts/${_}.txt`]=await(0,rt.f)(T)};e.getInput("model-key")&&(process.env.SLICEGATE_MODEL_KEY=e.getInput("model-key"));try{const _=await it([g.objects]),T={round:o,workshop:new h.c(g,_),journal:h.v,deadline:Date.now()+dt,say:ct.R,keepTranscript:b},{output:Y,result:B,
files:k,outputs:x}=await v(T).finally(()=>_.close());return{...B,outputs:{...x,receipt:await(0,a.S)(g,d,{output:Y},{...S,...k})}}}catch(_){if(!(_ instanceof M.w3))throw _;const T=(0,M.LD)(_);return{...T,outputs:{receipt:await(0,a.S)(g,d,{stop:T},S)}}}}}),90622:((U,R,t)=>{t.d(R,{R:()=>h});var e=t(4854);function h(a){process.stdout.write(`slicegate: ${(0,e.$Q)((0,e.TN)(a),2e3).replaceAll("##[","## [")}
`)}}),22178:((U,R,t)=>{t.d(R,{a:()=>h});var e=t(8663);async function h(a){const w=await e.i.create();return a(w).finally(()=>w.close())}}),33779:((U,R,t)=>{t.d(R,{FM:()=>M,cj:()=>w,kk:()=>P,l1:()=>D});var e=t(51455),h=t(76760);const a="refs/handed-on";async function w($,l){return await $.git.text(["update-ref",a,l]),$.git.bytes(["bundle","create","--quiet","-",a,"--not",`${l}^@`])}async function P($,l){await $.git.text(["bundle","unbundle",l])}async function M($,l){const f=await $.git.text(["rev\
-list","--objects","--no-walk",...l]);return $.git.bytes(["pack-objects","--quiet","--stdout"],{input:`${f}
`})}async function D($,l,f){await $.git.text(["index-pack","--stdin"],{input:await(0,e.readFile)(l)}),await(0,e.appendFile)((0,h.join)($.dir,"shallow"),f.map(n=>`${n}
`).join(""))}}),84614:((U,R,t)=>{t.d(R,{H:()=>$,K:()=>D});var e=t(13548);const h="record.json",a=l=>`entries/${String(l).padStart(6,"0")}.json`,w=l=>`data ${Buffer.byteLength(l)}
${l}
`;function P({format:l,issue:f,entries:n},p){const E=n.slice(p).map((i,s)=>[a(p+s),i]);return[[h,{format:l,issue:f,entries:n.length}],...E]}function M(l){try{return JSON.parse(String(l))}catch{return}}async function D(l,f,n){if(!n)return(0,e.FR)(f);const p=async s=>M(await l.blob(`${n}:${s}`)),E=await p(h),i=await Promise.all(Array.from({length:Math.min(E?.entries??0,1e6)},(s,r)=>p(a(r))));return(0,e.Hh)({format:E?.format,issue:f,entries:i})}async function $(l,f,n,p){const E=f.entries.slice(n),i=new Set(
E.flatMap(e.kS)),s=[`reset refs/seal
commit refs/seal
mark :1
`,`committer Slicegate <noreply@slicegate.invalid> ${Math.floor(Date.now()/1e3)} +0000
`,w(`${E.map(({type:r})=>r).join(", ")}
`),p?`from ${p}
`:"",...[...i].map(r=>`merge ${r}
`),...P(f,n).map(([r,c])=>`M 100644 inline ${r}
${w(`${JSON.stringify(c,null,1)}
`)}`),`
get-mark :1
reset refs/seal
`];return l.git.text(["fast-import","--quiet"],{input:s.join("")})}}),55495:((U,R,t)=>{t.d(R,{R:()=>$,S:()=>D});var e=t(77598),h=t(51455),a=t(76760);const w=async()=>(await Promise.all([t.e(1351),t.e(9645)]).then(t.bind(t,9645))).default,P=l=>(0,e.createHash)("sha256").update(l).digest("hex"),M="output.json";async function D(l,f,n,p={}){const E=await(0,h.mkdtemp)((0,a.join)(l.dir,"upload-")),i=Object.entries({...p,[M]:JSON.stringify(n)});for(const[c,u]of i)await(0,h.mkdir)((0,a.dirname)((0,a.join)(
E,c)),{recursive:!0}),await(0,h.writeFile)((0,a.join)(E,c),u);const s=`slicegate-${f}-attempt-${process.env.GITHUB_RUN_ATTEMPT??1}`,{id:r}=await(await w()).uploadArtifact(s,i.map(([c])=>(0,a.join)(E,c)),E);return`${r}:${P(JSON.stringify(n))}`}async function $(l,f){const[n,p]=f.split(":"),E=await(0,h.mkdtemp)((0,a.join)(l.dir,"download-"));await(await w()).downloadArtifact(Number(n),{path:E});const i=await(0,h.readFile)((0,a.join)(E,M));if(P(i)!==p)throw new Error(`Artifact ${n} is not what its j\
ob uploaded.`);return{value:JSON.parse(i.toString()),folder:E}}}),82568:((U,R,t)=>{t.d(R,{V:()=>p});var e=t(51455),h=t(76760),a=t(74995),w=t(40075),P=t(26713),M=t(97072),D=t(4854);const $=2**31-1,l=[50,1e3,$],f=["--quiet","--no-tags","--no-write-fetch-head","--no-recurse-submodules"],n={retries:2,minTimeout:500};class p{constructor(i,s,r){this.store=i,this.url=s;const c=`Authorization: Basic ${Buffer.from(`x-access-token:${r}`).toString("base64")}`;this.env={GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:`\
http.${s}.extraHeader`,GIT_CONFIG_VALUE_0:c}}store;url;env;git(i,s){return this.store.git.attempt(i,{env:this.env,input:s})}read(i,s){return(0,a.Ay)(async()=>{const{exitCode:r,stdout:c,stderr:u}=await this.git(i,s);if(r===0)return c.toString();throw new M.w3(`git could not read ${this.url} (${(0,D.TN)(u)}). Check that the token may read its contents.`)},n)}async list(i){const s=i.map(u=>u.endsWith("/")?`${u}*`:u),r=i.every(u=>u.startsWith((0,P.Mi)("")))?["--heads"]:[],c=(0,P.Y4)(await this.read(
["ls-remote",...r,this.url,...s]));return new Map([...c].filter(([u])=>i.some(O=>O.endsWith("/")?u.startsWith(O):u===O)))}async download(i,s){await this.read(["fetch",...f,`--depth=${s}`,"--stdin",this.url],i.map(r=>`+${r}:refs/have/${r}
`).join(""))}async fetchOnto(i,s){await this.store.commit(i)||(await this.store.git.text(["update-ref",`refs/have/${s}`,s]),await this.read(["fetch",...f,this.url,i]))}async hasSharedHistory(i){const{git:s,dir:r}=this.store,c=new Set((0,w.Dx)(await(0,e.readFile)((0,h.join)(r,"shallow"),"utf8").catch(()=>""))),u=(0,w.Dx)((await s.attempt(["merge-base","--octopus",...i])).stdout.toString());return!(0,w.Dx)(await s.text(["rev-list",...i,"--not",...u])).some(O=>c.has(O))}async fetch(i,s){const r=[...new Set(
i)],c=await Promise.all(r.map(O=>this.store.commit(O))),u=r.filter((O,I)=>!c[I]);u.length>0&&await this.download(u,s?l[0]:1);for(const O of s==="all"?[$]:s?l:[]){if(s==="shared"&&await this.hasSharedHistory(r))return;await this.download(await this.fetchedAmong(r),O)}}async fetchedAmong(i){const{git:s}=this.store,r=new Set((0,P.Y4)(await s.text(["for-each-ref","--format=%(objectname) %(refname)","refs/have"])).values());return(0,w.Dx)(await s.text(["rev-list",...i])).filter(u=>r.has(u))}async swap(i){
const r=["push","--quiet","--atomic","--no-verify",...i.map(({ref:u,from:O})=>`--force-with-lease=${u}:${O??""}`),this.url,...i.map(({ref:u,to:O})=>`${O}:${u}`)],c=i.map(({ref:u,to:O})=>({ref:u,from:O,to:O}));return(0,a.Ay)(async()=>{const{exitCode:u,stderr:O}=await this.git(r);if(u===0||!await(0,P.Q2)(this,c))return!0;if(await(0,P.Q2)(this,i))return!1;const I=/workflow/i.test(O)?"Slicegate may not push a change of workflows. Merge the target into the branch by hand, and push that.":"Check that \
the token may write contents, and that no rule protects the branches under `slicegate/`.";throw new M.w3(`GitHub refused the push (${(0,D.TN)(O)}). ${I}`)},n)}}}),58100:((U,R,t)=>{t.d(R,{I6:()=>r,O7:()=>i,i9:()=>s,sH:()=>p,vz:()=>E});var e=t(76760),h=t(42047),a=t(33779),w=t(84614),P=t(97072),M=t(68798),D=t(34495),$=t(33461),l=t(27438),f=t(55495);const n=h.Ikc({issue:h.Whr(),key:h.YjP(),seal:M.tW,lease:h.Whr(),holder:h.YjP(),setup:M.tW.optional(),source:h.YjP().optional()});function p(c){try{return n.
parse(JSON.parse(c))}catch{throw new P.w3("The input `ticket` is not one. Pass on the output `ticket` of the open job.")}}async function E(c,{source:u},O){if(!u)return O;const{value:I,folder:W}=await(0,f.R)(c,u);return await(0,a.l1)(c,(0,e.join)(W,"commits.pack"),h.YOg(M.tW).parse(I)),{fetch:()=>Promise.resolve()}}async function i(c,{key:u,seal:O,lease:I},W){return await W.fetch([O]),new l.h(await(0,w.K)(c,u,O),I,c)}const s=c=>h.Ikc({output:c.optional(),stop:D.r$.optional()});async function r(c,u){
const{value:O,folder:I}=await(0,f.R)(c,u),W=s($.t0).parse(O),m=W.output?.commit;if(m&&!await c.commit(m)&&(await(0,a.kk)(c,(0,e.join)(I,"commit.bundle")),!await c.commit(m)))throw new Error("The bundle does not hold the commit that the build job named.");return W}}),70267:((U,R,t)=>{t.d(R,{De:()=>W,XW:()=>c,Zc:()=>P});var e=t(73024),h=t(48161),a=t(76760),w=t(94791);const P=["/tmp","/var/tmp","/dev/shm"],M=["/home","/root","/run","/github","/opt/hca","/opt/runner"],D=["RUNNER_TEMP","RUNNER_WORKSP\
ACE","GITHUB_WORKSPACE"],$=["OUTPUT","ENV","PATH","STATE","STEP_SUMMARY","EVENT_PATH"].map(m=>`GITHUB_${m}`),l=["/etc/resolv.conf","/run/postgresql","/run/mysqld","/run/redis","/tmp/.X11-unix"],f=/^(\.?bin|sbin|shims|condabin)$/,n=(m,j)=>`${m}/`.startsWith(`${j}/`),p=m=>(0,a.isAbsolute)(m)&&(0,e.existsSync)(m),E=m=>e.realpathSync.native(m),i=m=>m.flatMap(j=>process.env[j]??[]);function s(m){const j=(0,e.statSync)(m);return(j.isDirectory()||j.isFile())&&(j.mode&4)!==0}function r(m){const j=[...new Set(
m)];return j.filter(y=>!j.some(A=>A!==y&&n(y,A)))}function c(){const m=(0,a.resolve)(process.env.RUNNER_TOOL_CACHE||(0,a.join)((0,h.homedir)(),".cache/slicegate"));return(0,e.mkdirSync)(m,{recursive:!0}),m}function u(){const m=i($),j=i(["RUNNER_TEMP"]).map(y=>(0,a.resolve)(y,"../..")).filter(y=>(0,e.existsSync)((0,a.join)(y,".runner")));return[...P,...M,(0,h.homedir)(),(0,h.tmpdir)(),...j,...i(D),...m].concat(m.map(y=>(0,a.dirname)(y))).filter(p).map(E).filter(y=>y!=="/")}function O(){const m=(0,w.
u)().filter(y=>p(y)&&s(y)&&(0,e.statSync)(y).isDirectory()),j=[...new Set(m.map(E))].flatMap(y=>(0,e.readdirSync)(y,{withFileTypes:!0}).filter(A=>A.isSymbolicLink()).map(({name:A})=>(0,a.join)(y,A)).filter(p).map(A=>(0,a.dirname)(E(A))));return[...new Set([...m,...j,(0,a.dirname)(process.execPath)])]}function I(m){const j=m.indexOf("/node_modules/");return j>=0?[m,(0,a.join)(m.slice(0,j),"node_modules")]:f.test((0,a.basename)(m))?[m,(0,a.dirname)(m),(0,a.join)(m,"../lib")]:[m]}function W(m,j){const y=u(),
A=r(y),L=Object.values(m).flatMap(C=>C.split(a.delimiter)),K=[...O().flatMap(I),...L,...j,c(),...l].filter(p).filter(C=>!y.some(N=>n(N,E(C)))&&E(C)!=="/").filter(s).flatMap(C=>[(0,a.resolve)(C),E(C)]).filter(C=>A.some(N=>n(C,N)));return{hidden:A,shown:r(K)}}}),33461:((U,R,t)=>{t.d(R,{t0:()=>M,L4:()=>l,Zb:()=>f});var e=t(42047),h=t(61802),a=t(68798),w=t(34495);const P=e.Ikc({suite:e.Ikc({dir:e.YjP(),runner:e.YjP().optional(),command:e.YjP().optional(),report:e.YjP().optional()}),root:e.YjP(),exitCode:e.
aig().int().nullable(),ended:e.k5n(["timeout","flood","aborted"]).optional(),output:e.YjP(),reports:e.YOg(e.YjP()),fault:e.YjP().optional(),files:e.YOg(e.YjP()).optional(),homes:e.g1P(e.YjP(),e.YjP()).optional()}),M=e.Ikc({claim:h.q,commit:a.tW.optional(),calls:e.YOg(w.af),setbacks:e.YOg(e.YOg(w.Ig))}),D=e.YOg(e.Ikc({command:e.YjP(),passed:e.zMY(),output:e.YjP()})),$=e.YOg(P),l=e.Ikc({commit:a.tW,setup:D,runs:$,again:$.optional(),withoutNewTests:$.optional(),onOlderCode:$.optional(),commands:D,altered:a.
P$}),f=e.Ikc({verdicts:e.YOg(w.$D),calls:e.YOg(w.af),stop:w.r$.optional()})}),4854:((U,R,t)=>{t.d(R,{$Q:()=>w,RT:()=>P,TN:()=>M,U9:()=>h,Z7:()=>f,g$:()=>D,h0:()=>a,plainTable:()=>l,zN:()=>$});var e=t(57975);const h=(n,p)=>`${n} ${p}${n===1?"":"s"}`,a=n=>n.slice(0,7),w=(n,p)=>n.length>p?`${n.slice(0,p-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:n,P=(n,p)=>n.length>p?`\u2026${n.slice(1-p)}`:n,M=n=>(0,e.stripVTControlCharacters)(n).replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu," ").trim(),D=n=>n.replace(new RegExp(
"\\p{Cc}\\[[\\d;]{0,40}m","gu"),p=>p.startsWith("\x1B")?"":p).replace(/\r\n?/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,"\uFFFD");function $(n,p=5){const E=n.length-p;return n.slice(0,p).join(", ")+(E>0?` and ${E} more`:"")}function l(n,p){const E=[n,...p].map(r=>r.map(M)),i=n.map((r,c)=>E.reduce((u,O)=>Math.max(u,O[c]?.length??0),0)),s=(r,c)=>r.padEnd(i[c]??0);return E.map(r=>r.map(s).join("  ").trimEnd()).join(`
`)}const f=n=>`${n.replace(/^\uFEFF/,"").replace(/\r\n?/g,`
`).trimEnd()}
`})};
