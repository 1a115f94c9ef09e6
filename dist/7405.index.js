"use strict";exports.id=7405,exports.ids=[7405],exports.modules={14586:((x,R,t)=>{t.d(R,{Ye:()=>pt,H3:()=>mt,iY:()=>ut});var i=t(33838),f=t(57659),a=t(55495),g=t(82568),P=t(58100),$=t(97072),v=t(31421),T=t(77598),l=t(78474),_=t(51455),e=t(76760),m=t(38321),h=t(81767),s=t(4854),o=t(73024),r=t(48161),c=t(94791),u=t(16113);const O=/^(RUNNER_|STATE_|SUDO_|XDG_|DBUS_|DOCKER_|npm_(?!config_))|^(PWD|OLDPWD|_|TMPDIR|TMP|TEMP|MAIL)$/,I=/^(CARGO_HOME|GOPATH|GOBIN|GRADLE_USER_HOME|PNPM_HOME|COMPOSER_HOME)$/,W=/CACHE(_DIR|_FOLDER)?$/i,
p={RUSTUP_HOME:".rustup",PLAYWRIGHT_BROWSERS_PATH:".cache/ms-playwright"};function j({name:d,home:n}){const w=Object.entries(p).map(([E,D])=>[E,(0,e.join)((0,r.homedir)(),D)]).filter(([,E])=>(0,o.existsSync)(E)),M=Object.entries((0,u.a)({modelKeys:!1})).filter(([E,D])=>!O.test(E)&&!I.test(E)&&!(W.test(E)&&D.startsWith("/"))),{GEM_HOME:S,GEM_PATH:A}=process.env;return{...Object.fromEntries([...w,...M]),HOME:n,USER:d,LOGNAME:d,PATH:[(0,e.join)(n,".local/bin"),...(0,c.u)(),(0,e.join)(n,".gem/bin")].
join(e.delimiter),GEM_HOME:(0,e.join)(n,".gem"),GEM_PATH:[S,A].filter(Boolean).join(e.delimiter)+e.delimiter}}function y(d){const n=(0,e.join)((0,r.homedir)(),".local/lib");for(const w of(0,o.existsSync)(n)?(0,o.readdirSync)(n).filter(M=>M.startsWith("python")):[]){const M=(0,e.join)(d,".local/lib",w,"site-packages");(0,o.mkdirSync)(M,{recursive:!0}),(0,o.writeFileSync)((0,e.join)(M,"runner.pth"),`${(0,e.join)(n,w,"site-packages")}
`)}}var b=t(70267);const L=d=>`'${d.replaceAll("'","'\\''")}'`,H=d=>`
  set -eu
  umask 022
  PATH=/usr/sbin:/usr/bin:/sbin:/bin
  export LIBMOUNT_FORCE_MOUNT2=always
  base=${L(d)}`,C=d=>`${H(d)}
  trap 'flock "$base/busy" umount --lazy "$base/folders" || true; rm -rf "$base"' EXIT
  mount --bind "$base/folders" "$base/folders"
  mount -o remount,bind,nosuid,nodev,nosymfollow "$base/folders"
  findmnt -O nosymfollow "$base/folders" >/dev/null || { echo "it needs Linux 5.10 or newer" >&2; exit 1; }
  echo ready
  read -r _ || true`;function N(d,{home:n},{hidden:w,shown:M}){const S="rw,nosuid,nodev,symfollow",A=[...M.map(E=>({from:E,to:E,options:"ro"})),{from:`${d}/folders`,to:`${d}/folders`,options:S},{from:`${d}/home`,to:n,options:S}];return[...["passwd","group"].map(E=>`mount --bind -o ro "$base/${E}" /etc/${E}`),...A.map(({from:E},D)=>`exec {from${D}}<${L(E)}`),...w.map(E=>`mount -t tmpfs -o mode=${b.Zc.includes(E)?1777:755} hidden ${L(E)}`),...A.flatMap(({from:E,to:D,options:F},B)=>[(0,o.statSync)(
E).isDirectory()?`mkdir -p ${L(D)}`:`mkdir -p ${L((0,e.dirname)(D))}; : >${L(D)}`,`mount --no-canonicalize --bind -o ${F} /proc/self/fd/$from${B} ${L(D)}`,`exec {from${B}}<&-`])]}const tt=(d,n,w)=>`${H(d)}
  mapfile -d '' command <"$base/command"
  # A file that is open for writing would keep its mount from becoming read-only.
  mount --bind "$base/command" "$base/command"
  exec {alive}<"$base/alive" {started}>"$base/command"
  chown -hR ${n.id}:${n.id} "$base/folders"
  chown 0:0 "$base/folders"
  [ "$(stat -c %u "$base/home")" = ${n.id} ] || chown -hR ${n.id}:${n.id} "$base/home"
  findmnt -rn -o TARGET -O rw | while read -r escaped; do
    printf -v target %b "$escaped"
    case "$target/" in
      /proc/* | /sys/* | /dev/* ${w.hidden.map(M=>`| ${L(M)}/*`).join(" ")}) ;;
      *) mount -o remount,bind,ro "$target" || ! mountpoint -q "$target" ;;
    esac
  done
  ${N(d,n,w).join(`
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
    exec setpriv --reuid ${n.id} --regid ${n.id} --clear-groups --no-new-privs --inh-caps -all \\
      --bounding-set -all env -i --default-signal -- "\${command[@]}"
  ) <&0 &
  wait $!`,et=(d,{id:n})=>`${H(d)}
  exec {busy}<"$base/busy"
  flock $busy
  while [ -n "$(find /proc -maxdepth 1 -uid ${n} -print -quit 2>/dev/null)" ]; do sleep 0.02; done
  chown -hR --reference="$base" "$base/folders"
  # Reading a named pipe would never end.
  find "$base/folders" -type p -delete -o \\( -type d ! -perm -700 -o -type f ! -perm -400 \\) -exec chmod u+rwX {} +`,J=process.getuid?.()===0?[]:["sudo","-n","--"],z={cwd:"/",env:{PATH:"/usr/sbin:/usr/bin:/sbin:/bin"}},nt=["unshare","--mount","--pid","--ipc","--fork","--kill-child","--mount-proc"],ot=3e5,V=d=>["bash","--norc","-c",d,"sandbox"],G=d=>new $.w3(`Slicegate cannot contain agents and tests on this runner (${(0,s.TN)(d)}). Use a Linux runner with passwordless sudo, such as ubuntu-late\
st. In a container, run as root with \`options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined\`.`);async function st(d){const n=(0,T.randomInt)(1048576,2097152),w=`slicegate-${n}`,M=`/home/${w}`,S={passwd:`${w}:x:${n}:${n}::${M}:/bin/bash`,group:`${w}:x:${n}:`};for(const[A,E]of Object.entries(S))await(0,_.writeFile)((0,e.join)(d,A),`${E}
${await(0,_.readFile)(`/etc/${A}`,"utf8")}`);for(const A of["alive","busy"])await(0,_.writeFile)((0,e.join)(d,A),"");for(const A of["folders","home"])await(0,_.mkdir)((0,e.join)(d,A));return y((0,e.join)(d,"home")),{name:w,id:n,home:M}}async function at(d){const n=(0,v.spawn)("/usr/bin/env",[...J,...V(C(d))],{...z,detached:!0}),w=(0,l.once)(n,"exit");if(!await Promise.race([(0,l.once)(n.stdout,"data"),(0,l.once)(n.stdout,"end").then(()=>!1)])){const M=await(0,m.text)(n.stderr);throw await(0,_.rm)(
d,{recursive:!0,force:!0}),G(M)}for(const M of[n,...n.stdio])M.unref();return async()=>{n.ref(),n.stdin.destroy(),await w}}async function it(d=[]){if(process.platform!=="linux")throw G(`it runs ${process.platform}`);const n=await(0,_.realpath)(await(0,_.mkdtemp)("/var/tmp/slicegate-")),w=await st(n),M=j(w),S=V(tt(n,w,(0,b.De)(M,d))),A=await at(n),E=new AbortController,D=U=>(0,e.join)(n,U);async function F({argv:U,cwd:Y,env:ft,readOnly:ht,input:_t,timeoutMs:Et,signal:Z}){const Ot=[...Object.entries(
{...M,...ft}).filter(([,K])=>K!==void 0).map(K=>K.join("=")),"/bin/sh","-c",'exec "$@"',"sh",...U];await(0,_.writeFile)(D("command"),Ot.map(K=>`${K}\0`).join(""));const Q=K=>["flock","--close",D(K)],X=await(0,h.R3)({...z,argv:[...Q("alive"),...J,...Q("busy"),...nt,...S,Y,ht?"ro":"rw"],input:_t,timeoutMs:Et,signal:AbortSignal.any([E.signal,...Z?[Z]:[]])}),$t=[...J,...V(et(n,w))],q=await(0,h.R3)({...z,argv:$t,timeoutMs:ot});if(q.exitCode!==0)throw G(q.stderr);if(!(await(0,_.readFile)(D("command"),
"utf8")===`started
`)&&!X.ended)throw G(X.stderr);return X}let B=Promise.resolve();function k(U){const Y=B.then(U);return B=Y.catch(()=>{}),Y}return{isolated:!0,folder:U=>k(()=>(0,_.mkdtemp)((0,e.join)(D("folders"),`${U}-`))),run:U=>k(()=>F(U)),close:()=>(E.abort(),k(A))}}var rt=t(40136),ct=t(27438),dt=t(90622);const lt=5*36e5;async function ut(d){const n=(0,P.sH)(i.getInput("ticket",{required:!0})),{GITHUB_SERVER_URL:w,GITHUB_REPOSITORY:M}=process.env,S=await(0,P.vz)(d,n,new g.V(d,`${w}/${M}`,i.getInput("token")));
return{round:await(0,P.O7)(d,n,S),ticket:n,source:S}}async function pt({round:d,source:n}){await n.fetch(d.commits);const w=i.getInput("build");return w?(await(0,P.I6)(d.store,w)).output:void 0}async function mt(d,n,w){const{store:M}=n,S={},A=async(E,D)=>{S[`transcripts/${E}.txt`]=await(0,rt.fp)(D)};i.getInput("model-key")&&(process.env.SLICEGATE_MODEL_KEY=i.getInput("model-key"));try{const E=await it([M.objects]),D={round:n,workshop:new f.c(M,E),journal:ct.v,deadline:Date.now()+lt,say:dt.R,keepTranscript:A},
{output:F,result:B,files:k,outputs:U}=await w(D).finally(()=>E.close());return{...B,outputs:{...U,receipt:await(0,a.S)(M,d,{output:F},{...S,...k})}}}catch(E){if(!(E instanceof $.w3))throw E;const D=(0,$.LD)(E);return{...D,outputs:{receipt:await(0,a.S)(M,d,{stop:D},S)}}}}}),90622:((x,R,t)=>{t.d(R,{R:()=>f});var i=t(4854);function f(a){process.stdout.write(`slicegate: ${(0,i.$Q)((0,i.TN)(a),2e3).replaceAll("##[","## [")}
`)}}),22178:((x,R,t)=>{t.d(R,{a:()=>f});var i=t(29579);async function f(a){const g=await i.i.create();return a(g).finally(()=>g.close())}}),33779:((x,R,t)=>{t.d(R,{FM:()=>P,cj:()=>a,kk:()=>g,l1:()=>$});var i=t(51455),f=t(76760);async function a(v,T){const l=`refs/handed-on/${T}`;return await v.git.text(["update-ref",l,T]),v.git.bytes(["bundle","create","--quiet","-",l,"--not",`${T}^@`])}async function g(v,T){await v.git.text(["bundle","unbundle",T])}async function P(v,T){const l=await v.git.text(
["rev-list","--objects","--no-walk",...T]);return v.git.bytes(["pack-objects","--quiet","--stdout"],{input:`${l}
`})}async function $(v,T,l){await v.git.text(["index-pack","--stdin"],{input:await(0,i.readFile)(T)}),await(0,i.appendFile)((0,f.join)(v.dir,"shallow"),l.map(_=>`${_}
`).join(""))}}),84614:((x,R,t)=>{t.d(R,{H:()=>T,K:()=>v});var i=t(5439);const f="record.json",a=l=>`entries/${String(l).padStart(6,"0")}.json`,g=l=>`data ${Buffer.byteLength(l)}
${l}
`;function P({format:l,issue:_,entries:e},m){const h=e.slice(m).map((s,o)=>[a(m+o),s]);return[[f,{format:l,issue:_,entries:e.length}],...h]}function $(l){try{return JSON.parse(String(l))}catch{return}}async function v(l,_,e){if(!e)return(0,i.FR)(_);const m=async o=>$(await l.blob(`${e}:${o}`)),h=await m(f),s=await Promise.all(Array.from({length:Math.min(h?.entries??0,1e6)},(o,r)=>m(a(r))));return(0,i.Hh)({format:h?.format,issue:_,entries:s})}async function T(l,_,e,m){const h=_.entries.slice(e),s=new Set(
h.flatMap(i.kS)),o=[`reset refs/seal
commit refs/seal
mark :1
`,`committer Slicegate <noreply@slicegate.invalid> ${Math.floor(Date.now()/1e3)} +0000
`,g(`${h.map(({type:r})=>r).join(", ")}
`),m?`from ${m}
`:"",...[...s].map(r=>`merge ${r}
`),...P(_,e).map(([r,c])=>`M 100644 inline ${r}
${g(`${JSON.stringify(c,null,1)}
`)}`),`
get-mark :1
reset refs/seal
`];return l.git.text(["fast-import","--quiet"],{input:o.join("")})}}),55495:((x,R,t)=>{t.d(R,{R:()=>T,S:()=>v});var i=t(77598),f=t(51455),a=t(76760);const g=async()=>(await Promise.all([t.e(1351),t.e(9645)]).then(t.bind(t,9645))).default,P=l=>(0,i.createHash)("sha256").update(l).digest("hex"),$="output.json";async function v(l,_,e,m={}){const h=await(0,f.mkdtemp)((0,a.join)(l.dir,"upload-")),s=Object.entries({...m,[$]:JSON.stringify(e)});for(const[c,u]of s)await(0,f.mkdir)((0,a.dirname)((0,a.join)(
h,c)),{recursive:!0}),await(0,f.writeFile)((0,a.join)(h,c),u);const o=`slicegate-${_}-attempt-${process.env.GITHUB_RUN_ATTEMPT??1}`,{id:r}=await(await g()).uploadArtifact(o,s.map(([c])=>(0,a.join)(h,c)),h);return`${r}:${P(JSON.stringify(e))}`}async function T(l,_){const[e,m]=_.split(":"),h=await(0,f.mkdtemp)((0,a.join)(l.dir,"download-"));await(await g()).downloadArtifact(Number(e),{path:h});const s=await(0,f.readFile)((0,a.join)(h,$));if(P(s)!==m)throw new Error(`Artifact ${e} is not what its j\
ob uploaded.`);return{value:JSON.parse(s.toString()),folder:h}}}),82568:((x,R,t)=>{t.d(R,{V:()=>m});var i=t(51455),f=t(76760),a=t(74995),g=t(40075),P=t(26713),$=t(97072),v=t(4854);const T=2**31-1,l=[50,1e3,T],_=["--quiet","--no-tags","--no-write-fetch-head","--no-recurse-submodules"],e={retries:2,minTimeout:500};class m{constructor(s,o,r){this.store=s,this.url=o;const c=`Authorization: Basic ${Buffer.from(`x-access-token:${r}`).toString("base64")}`;this.env={GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:`\
http.${o}.extraHeader`,GIT_CONFIG_VALUE_0:c}}store;url;env;git(s,o){return this.store.git.attempt(s,{env:this.env,input:o})}read(s,o){return(0,a.Ay)(async()=>{const{exitCode:r,stdout:c,stderr:u}=await this.git(s,o);if(r===0)return c.toString();throw new $.w3(`git could not read ${this.url} (${(0,v.TN)(u)}). Check that the token may read its contents.`)},e)}async list(s){const o=s.map(u=>u.endsWith("/")?`${u}*`:u),r=s.every(u=>u.startsWith((0,P.Mi)("")))?["--heads"]:[],c=(0,P.Y4)(await this.read(
["ls-remote",...r,this.url,...o]));return new Map([...c].filter(([u])=>s.some(O=>O.endsWith("/")?u.startsWith(O):u===O)))}async download(s,o){await this.read(["fetch",..._,`--depth=${o}`,"--stdin",this.url],s.map(r=>`+${r}:refs/have/${r}
`).join(""))}async fetchOnto(s,o){await this.store.commit(s)||(await this.store.git.text(["update-ref",`refs/have/${o}`,o]),await this.read(["fetch",..._,this.url,s]))}async hasSharedHistory(s){const{git:o,dir:r}=this.store,c=new Set((0,g.Dx)(await(0,i.readFile)((0,f.join)(r,"shallow"),"utf8").catch(()=>""))),u=(0,g.Dx)((await o.attempt(["merge-base","--octopus",...s])).stdout.toString());return!(0,g.Dx)(await o.text(["rev-list",...s,"--not",...u])).some(O=>c.has(O))}async fetch(s,o){const r=[...new Set(
s)],c=await Promise.all(r.map(O=>this.store.commit(O))),u=r.filter((O,I)=>!c[I]);u.length>0&&await this.download(u,o?l[0]:1);for(const O of o==="all"?[T]:o?l:[]){if(o==="shared"&&await this.hasSharedHistory(r))return;await this.download(await this.fetchedAmong(r),O)}}async fetchedAmong(s){const{git:o}=this.store,r=new Set((0,P.Y4)(await o.text(["for-each-ref","--format=%(objectname) %(refname)","refs/have"])).values());return(0,g.Dx)(await o.text(["rev-list",...s])).filter(u=>r.has(u))}async swap(s){
const r=["push","--quiet","--atomic","--no-verify",...s.map(({ref:u,from:O})=>`--force-with-lease=${u}:${O??""}`),this.url,...s.map(({ref:u,to:O})=>`${O}:${u}`)],c=s.map(({ref:u,to:O})=>({ref:u,from:O,to:O}));return(0,a.Ay)(async()=>{const{exitCode:u,stderr:O}=await this.git(r);if(u===0||!await(0,P.Q2)(this,c))return!0;if(await(0,P.Q2)(this,s))return!1;const I=/workflow/i.test(O)?"Slicegate may not push a change of workflows. Merge the target into the branch by hand, and push that.":"Check that \
the token may write contents, and that no rule protects the branches under `slicegate/`.";throw new $.w3(`GitHub refused the push (${(0,v.TN)(O)}). ${I}`)},e)}}}),58100:((x,R,t)=>{t.d(R,{I6:()=>r,O7:()=>s,i9:()=>o,sH:()=>m,vz:()=>h});var i=t(76760),f=t(42047),a=t(33779),g=t(84614),P=t(97072),$=t(68798),v=t(34495),T=t(27264),l=t(27438),_=t(55495);const e=f.Ikc({issue:f.Whr(),key:f.YjP(),seal:$.tW,lease:f.Whr(),holder:f.YjP(),setup:$.tW.optional(),source:f.YjP().optional()});function m(c){try{return e.
parse(JSON.parse(c))}catch{throw new P.w3("The input `ticket` is not one. Pass on the output `ticket` of the open job.")}}async function h(c,{source:u},O){if(!u)return O;const{value:I,folder:W}=await(0,_.R)(c,u);return await(0,a.l1)(c,(0,i.join)(W,"commits.pack"),f.YOg($.tW).parse(I)),{fetch:()=>Promise.resolve()}}async function s(c,{key:u,seal:O,lease:I},W){return await W.fetch([O]),new l.h(await(0,g.K)(c,u,O),I,c)}const o=c=>f.Ikc({output:c.optional(),stop:v.r$.optional()});async function r(c,u){
const{value:O,folder:I}=await(0,_.R)(c,u),W=o(T.t0).parse(O),p=W.output?.commit;if(p&&!await c.commit(p)&&(await(0,a.kk)(c,(0,i.join)(I,"commit.bundle")),!await c.commit(p)))throw new Error("The bundle does not hold the commit that the build job named.");return W}}),70267:((x,R,t)=>{t.d(R,{De:()=>W,XW:()=>c,Zc:()=>P});var i=t(73024),f=t(48161),a=t(76760),g=t(94791);const P=["/tmp","/var/tmp","/dev/shm"],$=["/home","/root","/run","/github","/opt/hca","/opt/runner"],v=["RUNNER_TEMP","RUNNER_WORKSP\
ACE","GITHUB_WORKSPACE"],T=["OUTPUT","ENV","PATH","STATE","STEP_SUMMARY","EVENT_PATH"].map(p=>`GITHUB_${p}`),l=["/etc/resolv.conf","/run/postgresql","/run/mysqld","/run/redis","/tmp/.X11-unix"],_=/^(\.?bin|sbin|shims|condabin)$/,e=(p,j)=>`${p}/`.startsWith(`${j}/`),m=p=>(0,a.isAbsolute)(p)&&(0,i.existsSync)(p),h=p=>i.realpathSync.native(p),s=p=>p.flatMap(j=>process.env[j]??[]);function o(p){const j=(0,i.statSync)(p);return(j.isDirectory()||j.isFile())&&(j.mode&4)!==0}function r(p){const j=[...new Set(
p)];return j.filter(y=>!j.some(b=>b!==y&&e(y,b)))}function c(){const p=(0,a.resolve)(process.env.RUNNER_TOOL_CACHE||(0,a.join)((0,f.homedir)(),".cache/slicegate"));return(0,i.mkdirSync)(p,{recursive:!0}),p}function u(){const p=s(T),j=s(["RUNNER_TEMP"]).map(y=>(0,a.resolve)(y,"../..")).filter(y=>(0,i.existsSync)((0,a.join)(y,".runner")));return[...P,...$,(0,f.homedir)(),(0,f.tmpdir)(),...j,...s(v),...p].concat(p.map(y=>(0,a.dirname)(y))).filter(m).map(h).filter(y=>y!=="/")}function O(){const p=(0,g.
u)().filter(y=>m(y)&&o(y)&&(0,i.statSync)(y).isDirectory()),j=[...new Set(p.map(h))].flatMap(y=>(0,i.readdirSync)(y,{withFileTypes:!0}).filter(b=>b.isSymbolicLink()).map(({name:b})=>(0,a.join)(y,b)).filter(m).map(b=>(0,a.dirname)(h(b))));return[...new Set([...p,...j,(0,a.dirname)(process.execPath)])]}function I(p){const j=p.indexOf("/node_modules/");return j>=0?[p,(0,a.join)(p.slice(0,j),"node_modules")]:_.test((0,a.basename)(p))?[p,(0,a.dirname)(p),(0,a.join)(p,"../lib")]:[p]}function W(p,j){const y=u(),
b=r(y),L=Object.values(p).flatMap(C=>C.split(a.delimiter)),H=[...O().flatMap(I),...L,...j,c(),...l].filter(m).filter(C=>!y.some(N=>e(N,h(C)))&&h(C)!=="/").filter(o).flatMap(C=>[(0,a.resolve)(C),h(C)]).filter(C=>b.some(N=>e(C,N)));return{hidden:b,shown:r(H)}}}),27264:((x,R,t)=>{t.d(R,{L4:()=>T,Zb:()=>l,t0:()=>v});var i=t(42047),f=t(2338),a=t(61802),g=t(68798),P=t(27262),$=t(34495);const v=i.Ikc({claim:a.q,commit:g.tW.optional(),calls:i.YOg($.af),setbacks:i.YOg(i.YOg($.Ig)),blind:P.zE.optional()}),
T=i.Ikc({commit:g.tW,runs:i.YOg(f.ZT)}),l=i.Ikc({verdicts:i.YOg($.$D),calls:i.YOg($.af),stop:$.r$.optional()})}),4854:((x,R,t)=>{t.d(R,{$Q:()=>g,RT:()=>P,TN:()=>$,U9:()=>f,Z7:()=>_,g$:()=>v,h0:()=>a,plainTable:()=>l,zN:()=>T});var i=t(57975);const f=(e,m)=>`${e} ${m}${e===1?"":"s"}`,a=e=>e.slice(0,7),g=(e,m)=>e.length>m?`${e.slice(0,m-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e,P=(e,m)=>e.length>m?`\u2026${e.slice(1-m)}`:e,$=e=>(0,i.stripVTControlCharacters)(e).replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu,
" ").trim(),v=e=>e.replace(new RegExp("\\p{Cc}\\[[\\d;]{0,40}m","gu"),m=>m.startsWith("\x1B")?"":m).replace(/\r\n?/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,"\uFFFD");function T(e,m=5){const h=e.length-m;return e.slice(0,m).join(", ")+(h>0?` and ${h} more`:"")}function l(e,m){const h=[e,...m].map(r=>r.map($)),s=e.map((r,c)=>h.reduce((u,O)=>Math.max(u,O[c]?.length??0),0)),o=(r,c)=>r.padEnd(s[c]??0);return h.map(r=>r.map(o).join("  ").trimEnd()).join(`
`)}const _=e=>`${e.replace(/^\uFEFF/,"").replace(/\r\n?/g,`
`).trimEnd()}
`})};
