"use strict";exports.id=8198,exports.ids=[8198],exports.modules={14586:((C,T,t)=>{t.d(T,{Ye:()=>ut,H3:()=>mt,iY:()=>lt});var e=t(91659),m=t(40273),r=t(97606),O=t(58100),$=t(97072),g=t(31421),y=t(77598),E=t(78474),n=t(51455),o=t(76760),s=t(38321),l=t(81767),p=t(4854),a=t(73024),d=t(48161),u=t(94791),c=t(16113);const h=/^(RUNNER_|STATE_|SUDO_|XDG_|DBUS_|DOCKER_|npm_(?!config_))|^(PWD|OLDPWD|_|TMPDIR|TMP|TEMP|MAIL)$/,w=/^(CARGO_HOME|GOPATH|GOBIN|GRADLE_USER_HOME|PNPM_HOME|COMPOSER_HOME)$/,I=/CACHE(_DIR|_FOLDER)?$/i,
L={RUSTUP_HOME:".rustup",PLAYWRIGHT_BROWSERS_PATH:".cache/ms-playwright"};function _({name:f,home:i}){const P=Object.entries(L).map(([v,D])=>[v,(0,o.join)((0,d.homedir)(),D)]).filter(([,v])=>(0,a.existsSync)(v)),M=Object.entries((0,c.a)({modelKeys:!1})).filter(([v,D])=>!h.test(v)&&!w.test(v)&&!(I.test(v)&&D.startsWith("/"))),{GEM_HOME:b,GEM_PATH:A}=process.env;return{...Object.fromEntries([...P,...M]),HOME:i,USER:f,LOGNAME:f,PATH:[(0,o.join)(i,".local/bin"),...(0,u.u)(),(0,o.join)(i,".gem/bin")].
join(o.delimiter),GEM_HOME:(0,o.join)(i,".gem"),GEM_PATH:[b,A].filter(Boolean).join(o.delimiter)+o.delimiter}}function j(f){const i=(0,o.join)((0,d.homedir)(),".local/lib");for(const P of(0,a.existsSync)(i)?(0,a.readdirSync)(i).filter(M=>M.startsWith("python")):[]){const M=(0,o.join)(f,".local/lib",P,"site-packages");(0,a.mkdirSync)(M,{recursive:!0}),(0,a.writeFileSync)((0,o.join)(M,"runner.pth"),`${(0,o.join)(i,P,"site-packages")}
`)}}var R=t(70267);const S=f=>`'${f.replaceAll("'","'\\''")}'`,K=f=>`
  set -eu
  umask 022
  PATH=/usr/sbin:/usr/bin:/sbin:/bin
  export LIBMOUNT_FORCE_MOUNT2=always
  base=${S(f)}`,G=f=>`${K(f)}
  trap 'flock "$base/busy" umount --lazy "$base/folders" || true; rm -rf "$base"' EXIT
  mount --bind "$base/folders" "$base/folders"
  mount -o remount,bind,nosuid,nodev,nosymfollow "$base/folders"
  findmnt -O nosymfollow "$base/folders" >/dev/null || { echo "it needs Linux 5.10 or newer" >&2; exit 1; }
  echo ready
  read -r _ || true`;function U(f,{home:i},{hidden:P,shown:M}){const b="rw,nosuid,nodev,symfollow",A=[...M.map(v=>({from:v,to:v,options:"ro"})),{from:`${f}/folders`,to:`${f}/folders`,options:b},{from:`${f}/home`,to:i,options:b}];return[...["passwd","group"].map(v=>`mount --bind -o ro "$base/${v}" /etc/${v}`),...A.map(({from:v},D)=>`exec {from${D}}<${S(v)}`),...P.map(v=>`mount -t tmpfs -o mode=${R.Zc.includes(v)?1777:755} hidden ${S(v)}`),...A.flatMap(({from:v,to:D,options:F},W)=>[(0,a.statSync)(
v).isDirectory()?`mkdir -p ${S(D)}`:`mkdir -p ${S((0,o.dirname)(D))}; : >${S(D)}`,`mount --no-canonicalize --bind -o ${F} /proc/self/fd/$from${W} ${S(D)}`,`exec {from${W}}<&-`])]}const k=(f,i,P)=>`${K(f)}
  mapfile -d '' command <"$base/command"
  # A file that is open for writing would keep its mount from becoming read-only.
  mount --bind "$base/command" "$base/command"
  exec {alive}<"$base/alive" {started}>"$base/command"
  chown -hR ${i.id}:${i.id} "$base/folders"
  chown 0:0 "$base/folders"
  [ "$(stat -c %u "$base/home")" = ${i.id} ] || chown -hR ${i.id}:${i.id} "$base/home"
  findmnt -rn -o TARGET -O rw | while read -r escaped; do
    printf -v target %b "$escaped"
    case "$target/" in
      /proc/* | /sys/* | /dev/* ${P.hidden.map(M=>`| ${S(M)}/*`).join(" ")}) ;;
      *) mount -o remount,bind,ro "$target" || ! mountpoint -q "$target" ;;
    esac
  done
  ${U(f,i,P).join(`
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
    exec setpriv --reuid ${i.id} --regid ${i.id} --clear-groups --no-new-privs --inh-caps -all \\
      --bounding-set -all env -i --default-signal -- "\${command[@]}"
  ) <&0 &
  wait $!`,et=(f,{id:i})=>`${K(f)}
  exec {busy}<"$base/busy"
  flock $busy
  while [ -n "$(find /proc -maxdepth 1 -uid ${i} -print -quit 2>/dev/null)" ]; do sleep 0.02; done
  chown -hR --reference="$base" "$base/folders"
  # Reading a named pipe would never end.
  find "$base/folders" -type p -delete -o \\( -type d ! -perm -700 -o -type f ! -perm -400 \\) -exec chmod u+rwX {} +`,J=process.getuid?.()===0?[]:["sudo","-n","--"],z={cwd:"/",env:{PATH:"/usr/sbin:/usr/bin:/sbin:/bin"}},nt=["unshare","--mount","--pid","--ipc","--fork","--kill-child","--mount-proc"],ot=3e5,V=f=>["bash","--norc","-c",f,"sandbox"],N=f=>new $.w3(`Slicegate cannot contain agents and tests on this runner (${(0,p.TN)(f)}). Use a Linux runner with passwordless sudo, such as ubuntu-late\
st. In a container, run as root with \`options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined\`.`);async function st(f){const i=(0,y.randomInt)(1048576,2097152),P=`slicegate-${i}`,M=`/home/${P}`,b={passwd:`${P}:x:${i}:${i}::${M}:/bin/bash`,group:`${P}:x:${i}:`};for(const[A,v]of Object.entries(b))await(0,n.writeFile)((0,o.join)(f,A),`${v}
${await(0,n.readFile)(`/etc/${A}`,"utf8")}`);for(const A of["alive","busy"])await(0,n.writeFile)((0,o.join)(f,A),"");for(const A of["folders","home"])await(0,n.mkdir)((0,o.join)(f,A));return j((0,o.join)(f,"home")),{name:P,id:i,home:M}}async function at(f){const i=(0,g.spawn)("/usr/bin/env",[...J,...V(G(f))],{...z,detached:!0}),P=(0,E.once)(i,"exit");if(!await Promise.race([(0,E.once)(i.stdout,"data"),(0,E.once)(i.stdout,"end").then(()=>!1)])){const M=await(0,s.text)(i.stderr);throw await(0,n.rm)(
f,{recursive:!0,force:!0}),N(M)}for(const M of[i,...i.stdio])M.unref();return async()=>{i.ref(),i.stdin.destroy(),await P}}async function it(f=[]){if(process.platform!=="linux")throw N(`it runs ${process.platform}`);const i=await(0,n.realpath)(await(0,n.mkdtemp)("/var/tmp/slicegate-")),P=await st(i),M=_(P),b=V(k(i,P,(0,R.De)(M,f))),A=await at(i),v=new AbortController,D=x=>(0,o.join)(i,x);async function F({argv:x,cwd:Y,env:pt,readOnly:ft,input:ht,timeoutMs:_t,signal:Z}){const Et=[...Object.entries(
{...M,...pt}).filter(([,B])=>B!==void 0).map(B=>B.join("=")),"/bin/sh","-c",'exec "$@"',"sh",...x];await(0,n.writeFile)(D("command"),Et.map(B=>`${B}\0`).join(""));const q=B=>["flock","--close",D(B)],Q=await(0,l.R3)({...z,argv:[...q("alive"),...J,...q("busy"),...nt,...b,Y,ft?"ro":"rw"],input:ht,timeoutMs:_t,signal:AbortSignal.any([v.signal,...Z?[Z]:[]])}),Ot=[...J,...V(et(i,P))],tt=await(0,l.R3)({...z,argv:Ot,timeoutMs:ot});if(tt.exitCode!==0)throw N(tt.stderr);if(!(await(0,n.readFile)(D("command"),
"utf8")===`started
`)&&!Q.ended)throw N(Q.stderr);return Q}let W=Promise.resolve();function H(x){const Y=W.then(x);return W=Y.catch(()=>{}),Y}return{isolated:!0,folder:x=>H(()=>(0,n.mkdtemp)((0,o.join)(D("folders"),`${x}-`))),run:x=>H(()=>F(x)),close:()=>(v.abort(),H(A))}}var rt=t(42426),X=t(16561),ct=t(90622);const dt=5*36e5;async function lt(f){const i=(0,O.sH)(e.getInput("ticket",{required:!0})),{GITHUB_SERVER_URL:P,GITHUB_REPOSITORY:M}=process.env,b=await(0,O.vz)(f,i,new r.V(f,`${P}/${M}`,e.getInput("token")));
return{round:await(0,O.O7)(f,i,b),ticket:i,source:b}}async function ut({round:f,source:i}){await i.fetch(f.commits);const P=e.getInput("build");return P?(await(0,O.I6)(f.store,P)).output:void 0}async function mt(f,i,P){const{store:M}=i,b={},A=async(v,D)=>{b[`transcripts/${v}.txt`]=await(0,rt.f)(D)};e.getInput("model-key")&&(process.env.SLICEGATE_MODEL_KEY=e.getInput("model-key"));try{const v=await it([M.objects]),D={round:i,workshop:new X.c(M,v),journal:X.v,deadline:Date.now()+dt,say:ct.R,keepTranscript:A},
{output:F,result:W,files:H,outputs:x}=await P(D).finally(()=>v.close());return{...W,outputs:{...x,receipt:await(0,m.S)(M,f,{output:F},{...b,...H})}}}catch(v){if(!(v instanceof $.w3))throw v;const D=(0,$.LD)(v);return{...D,outputs:{receipt:await(0,m.S)(M,f,{stop:D},b)}}}}}),90622:((C,T,t)=>{t.d(T,{R:()=>m});var e=t(4854);function m(r){process.stdout.write(`slicegate: ${(0,e.$Q)((0,e.TN)(r),2e3).replaceAll("##[","## [")}
`)}}),22178:((C,T,t)=>{t.d(T,{a:()=>m});var e=t(29579);async function m(r){const O=await e.i.create();return r(O).finally(()=>O.close())}}),33779:((C,T,t)=>{t.d(T,{FM:()=>g,cj:()=>O,kk:()=>$,l1:()=>y});var e=t(51455),m=t(76760);const r="refs/handed-on";async function O(E,n){return await E.git.text(["update-ref",r,n]),E.git.bytes(["bundle","create","--quiet","-",r,"--not",`${n}^@`])}async function $(E,n){await E.git.text(["bundle","unbundle",n])}async function g(E,n){const o=await E.git.text(["re\
v-list","--objects","--no-walk",...n]);return E.git.bytes(["pack-objects","--quiet","--stdout"],{input:`${o}
`})}async function y(E,n,o){await E.git.text(["index-pack","--stdin"],{input:await(0,e.readFile)(n)}),await(0,e.appendFile)((0,m.join)(E.dir,"shallow"),o.map(s=>`${s}
`).join(""))}}),86643:((C,T,t)=>{t.d(T,{Dx:()=>e,fE:()=>r,l6:()=>O,wu:()=>m});const e=$=>$.split(`
`).filter(Boolean);async function m($,g,y){const{exitCode:E,stdout:n,stderr:o}=await $.attempt(["merge-base",g,y]);if(E>1)throw new Error(`git merge-base failed: ${o.trim()}`);return n.toString().trim()||void 0}const r=async $=>await $.text(["rev-parse","--is-shallow-repository"])==="true";async function O($,g,y){const E=["--ancestry-path","--boundary","--topo-order","--no-commit-header","--format=%H %T %P"],n=e(await $.text(["rev-list",...E,`${g}..${y}`,"--"])).map(p=>p.split(" ")),o=new Map(n.
map(([p,a])=>[p,a])),s=new Set([y]),l=new Map;for(const[p="",a,...d]of n){const u=d.find(c=>o.get(c)===a);for(const c of d){const h=u&&o.get(c)!==a?{merge:p,kept:u}:void 0,w=s.has(p)?h:l.get(p);w?l.set(c,w):s.has(p)&&s.add(c)}}return s.has(g)?void 0:l.get(g)}}),84614:((C,T,t)=>{t.d(T,{H:()=>E,K:()=>y});var e=t(8562);const m="record.json",r=n=>`entries/${String(n).padStart(6,"0")}.json`,O=n=>`data ${Buffer.byteLength(n)}
${n}
`;function $({format:n,issue:o,entries:s},l){const p=s.slice(l).map((a,d)=>[r(l+d),a]);return[[m,{format:n,issue:o,entries:s.length}],...p]}function g(n){try{return JSON.parse(String(n))}catch{return}}async function y(n,o,s){if(!s)return(0,e.FR)(o);const l=async d=>g(await n.blob(`${s}:${d}`)),p=await l(m),a=await Promise.all(Array.from({length:Math.min(p?.entries??0,1e6)},(d,u)=>l(r(u))));return(0,e.Hh)({format:p?.format,issue:o,entries:a})}async function E(n,o,s,l){const p=o.entries.slice(s),a=new Set(
p.flatMap(e.kS)),d=[`reset refs/seal
commit refs/seal
mark :1
`,`committer Slicegate <noreply@slicegate.invalid> ${Math.floor(Date.now()/1e3)} +0000
`,O(`${p.map(({type:u})=>u).join(", ")}
`),l?`from ${l}
`:"",...[...a].map(u=>`merge ${u}
`),...$(o,s).map(([u,c])=>`M 100644 inline ${u}
${O(`${JSON.stringify(c,null,1)}
`)}`),`
get-mark :1
reset refs/seal
`];return n.git.text(["fast-import","--quiet"],{input:d.join("")})}}),40273:((C,T,t)=>{t.d(T,{R:()=>E,S:()=>y});var e=t(77598),m=t(51455),r=t(76760);const O=async()=>(await Promise.all([t.e(1351),t.e(9645)]).then(t.bind(t,9645))).default,$=n=>(0,e.createHash)("sha256").update(n).digest("hex"),g="output.json";async function y(n,o,s,l={}){const p=await(0,m.mkdtemp)((0,r.join)(n.dir,"upload-")),a=Object.entries({...l,[g]:JSON.stringify(s)});for(const[c,h]of a)await(0,m.mkdir)((0,r.dirname)((0,r.join)(
p,c)),{recursive:!0}),await(0,m.writeFile)((0,r.join)(p,c),h);const d=`slicegate-${o}-attempt-${process.env.GITHUB_RUN_ATTEMPT??1}`,{id:u}=await(await O()).uploadArtifact(d,a.map(([c])=>(0,r.join)(p,c)),p);return`${u}:${$(JSON.stringify(s))}`}async function E(n,o){const[s,l]=o.split(":"),p=await(0,m.mkdtemp)((0,r.join)(n.dir,"download-"));await(await O()).downloadArtifact(Number(s),{path:p});const a=await(0,m.readFile)((0,r.join)(p,g));if($(a)!==l)throw new Error(`Artifact ${s} is not what its j\
ob uploaded.`);return{value:JSON.parse(a.toString()),folder:p}}}),97606:((C,T,t)=>{t.d(T,{V:()=>l});var e=t(51455),m=t(76760),r=t(74995),O=t(86643),$=t(26713),g=t(97072),y=t(4854);const E=2**31-1,n=[50,1e3,E],o=["--quiet","--no-tags","--no-write-fetch-head","--no-recurse-submodules"],s={retries:2,minTimeout:500};class l{constructor(a,d,u){this.store=a,this.url=d;const c=`Authorization: Basic ${Buffer.from(`x-access-token:${u}`).toString("base64")}`;this.env={GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:`\
http.${d}.extraHeader`,GIT_CONFIG_VALUE_0:c}}store;url;env;git(a,d){return this.store.git.attempt(a,{env:this.env,input:d})}read(a,d){return(0,r.Ay)(async()=>{const{exitCode:u,stdout:c,stderr:h}=await this.git(a,d);if(u===0)return c.toString();throw new g.w3(`git could not read ${this.url} (${(0,y.TN)(h)}). Check that the token may read its contents.`)},s)}async list(a){const d=a.map(h=>h.endsWith("/")?`${h}*`:h),u=a.every(h=>h.startsWith((0,$.Mi)("")))?["--heads"]:[],c=(0,$.Y4)(await this.read(
["ls-remote",...u,this.url,...d]));return new Map([...c].filter(([h])=>a.some(w=>w.endsWith("/")?h.startsWith(w):h===w)))}async download(a,d){await this.read(["fetch",...o,`--depth=${d}`,"--stdin",this.url],a.map(u=>`+${u}:refs/have/${u}
`).join(""))}async fetchOnto(a,d){await this.store.commit(a)||(await this.store.git.text(["update-ref",`refs/have/${d}`,d]),await this.read(["fetch",...o,this.url,a]))}async meet(a){const{git:d,dir:u}=this.store,c=new Set((0,O.Dx)(await(0,e.readFile)((0,m.join)(u,"shallow"),"utf8").catch(()=>""))),h=(0,O.Dx)((await d.attempt(["merge-base","--octopus",...a])).stdout.toString());return!(0,O.Dx)(await d.text(["rev-list",...a,"--not",...h])).some(w=>c.has(w))}async fetch(a,d){const u=[...new Set(a)],
c=await Promise.all(u.map(w=>this.store.commit(w))),h=u.filter((w,I)=>!c[I]);h.length>0&&await this.download(h,d?n[0]:1);for(const w of d==="all"?[E]:d?n:[]){if(d==="shared"&&await this.meet(u))return;await this.download(await this.fetchedAmong(u),w)}}async fetchedAmong(a){const{git:d}=this.store,u=new Set((0,$.Y4)(await d.text(["for-each-ref","--format=%(objectname) %(refname)","refs/have"])).values());return(0,O.Dx)(await d.text(["rev-list",...a])).filter(h=>u.has(h))}async swap(a){const u=["p\
ush","--quiet","--atomic","--no-verify",...a.map(({ref:h,from:w})=>`--force-with-lease=${h}:${w??""}`),this.url,...a.map(({ref:h,to:w})=>`${w}:${h}`)],c=a.map(({ref:h,to:w})=>({ref:h,from:w,to:w}));return(0,r.Ay)(async()=>{const{exitCode:h,stderr:w}=await this.git(u);if(h===0||!await(0,$.Q2)(this,c))return!0;if(await(0,$.Q2)(this,a))return!1;const I=/workflow/i.test(w)?"Slicegate may not push a change of workflows. Merge the target into the branch by hand, and push that.":"Check that the token m\
ay write contents, and that no rule protects the branches under `slicegate/`.";throw new g.w3(`GitHub refused the push (${(0,y.TN)(w)}). ${I}`)},s)}}}),58100:((C,T,t)=>{t.d(T,{I6:()=>u,O7:()=>a,Uz:()=>d,sH:()=>l,vz:()=>p});var e=t(76760),m=t(42047),r=t(33779),O=t(84614),$=t(97072),g=t(92296),y=t(21813),E=t(33461),n=t(27438),o=t(40273);const s=m.Ikc({issue:m.Whr(),key:m.YjP(),seal:g.tW,lease:m.Whr(),holder:m.YjP(),setup:g.tW.optional(),source:m.YjP().optional()});function l(c){try{return s.parse(
JSON.parse(c))}catch{throw new $.w3("The input `ticket` is not one. Pass on the output `ticket` of the open job.")}}async function p(c,{source:h},w){if(!h)return w;const{value:I,folder:L}=await(0,o.R)(c,h);return await(0,r.l1)(c,(0,e.join)(L,"commits.pack"),m.YOg(g.tW).parse(I)),{fetch:()=>Promise.resolve()}}async function a(c,{key:h,seal:w,lease:I},L){return await L.fetch([w]),new n.h(await(0,O.K)(c,h,w),I,c)}const d=c=>m.Ikc({output:c.optional(),stop:y.r$.optional()});async function u(c,h){const{
value:w,folder:I}=await(0,o.R)(c,h),L=d(E.t0).parse(w),_=L.output?.commit;if(_&&!await c.commit(_)&&(await(0,r.kk)(c,(0,e.join)(I,"commit.bundle")),!await c.commit(_)))throw new Error("The bundle does not hold the commit that the build job named.");return L}}),70267:((C,T,t)=>{t.d(T,{De:()=>L,XW:()=>c,Zc:()=>$});var e=t(73024),m=t(48161),r=t(76760),O=t(94791);const $=["/tmp","/var/tmp","/dev/shm"],g=["/home","/root","/run","/github","/opt/hca","/opt/runner"],y=["RUNNER_TEMP","RUNNER_WORKSPACE","\
GITHUB_WORKSPACE"],E=["OUTPUT","ENV","PATH","STATE","STEP_SUMMARY","EVENT_PATH"].map(_=>`GITHUB_${_}`),n=["/etc/resolv.conf","/run/postgresql","/run/mysqld","/run/redis","/tmp/.X11-unix"],o=/^(\.?bin|sbin|shims|condabin)$/,s=(_,j)=>`${_}/`.startsWith(`${j}/`),l=_=>(0,r.isAbsolute)(_)&&(0,e.existsSync)(_),p=_=>e.realpathSync.native(_),a=_=>_.flatMap(j=>process.env[j]??[]);function d(_){const j=(0,e.statSync)(_);return(j.isDirectory()||j.isFile())&&(j.mode&4)!==0}function u(_){const j=[...new Set(
_)];return j.filter(R=>!j.some(S=>S!==R&&s(R,S)))}function c(){const _=(0,r.resolve)(process.env.RUNNER_TOOL_CACHE||(0,r.join)((0,m.homedir)(),".cache/slicegate"));return(0,e.mkdirSync)(_,{recursive:!0}),_}function h(){const _=a(E),j=a(["RUNNER_TEMP"]).map(R=>(0,r.resolve)(R,"../..")).filter(R=>(0,e.existsSync)((0,r.join)(R,".runner")));return[...$,...g,(0,m.homedir)(),(0,m.tmpdir)(),...j,...a(y),..._].concat(_.map(R=>(0,r.dirname)(R))).filter(l).map(p).filter(R=>R!=="/")}function w(){const _=(0,O.
u)().filter(R=>l(R)&&d(R)&&(0,e.statSync)(R).isDirectory()),j=[...new Set(_.map(p))].flatMap(R=>(0,e.readdirSync)(R,{withFileTypes:!0}).filter(S=>S.isSymbolicLink()).map(({name:S})=>(0,r.join)(R,S)).filter(l).map(S=>(0,r.dirname)(p(S))));return[...new Set([..._,...j,(0,r.dirname)(process.execPath)])]}function I(_){const j=_.indexOf("/node_modules/");return j>=0?[_,(0,r.join)(_.slice(0,j),"node_modules")]:o.test((0,r.basename)(_))?[_,(0,r.dirname)(_),(0,r.join)(_,"../lib")]:[_]}function L(_,j){const R=h(),
S=u(R),K=Object.values(_).flatMap(U=>U.split(r.delimiter)),G=[...w().flatMap(I),...K,...j,c(),...n].filter(l).filter(U=>!R.some(k=>s(k,p(U)))&&p(U)!=="/").filter(d).flatMap(U=>[(0,r.resolve)(U),p(U)]).filter(U=>S.some(k=>s(U,k)));return{hidden:S,shown:u(G)}}}),9826:((C,T,t)=>{t.d(T,{Q:()=>y,k:()=>g});var e=t(73024),m=t(76760),r=t(73136),O=t(51065);const $="\0folder\0",g=(E,n)=>(0,e.readFileSync)((0,m.join)((0,m.dirname)((0,r.fileURLToPath)(urlOfChunk())),E,n),"utf8");class y{sections;files={};constructor({
approved:n},o){this.sections=[(n.rules.prompts[o]??g("prompts",`${o}.md`)).trim()]}section(n,o){return o?.trim()&&this.sections.push(`## ${n}

${o.trim()}`),this}quote(n,o,s=""){return this.section(n,o?.trim()&&(0,O.OF)(o.trim(),s))}file(n,o){return this.files[n]=o,`${$}/${n}`}quoteOrFile(n,o,s,l){return!s||s.length<=l?this.quote(n,s):this.section(n,`Read ${this.file(o,s)}.`)}finish(n){const o=[...this.sections,`## Your reply

${g("prompts",`replies/${n}.md`)}`].join(`

`);return{files:this.files,prompt:s=>o.replaceAll($,s)}}}}),33461:((C,T,t)=>{t.d(T,{t0:()=>g,L4:()=>n,Zb:()=>o});var e=t(42047),m=t(92296),r=t(74034),O=t(21813);const $=e.Ikc({suite:e.Ikc({dir:e.YjP(),runner:e.YjP().optional(),command:e.YjP().optional(),report:e.YjP().optional()}),root:e.YjP(),exitCode:e.aig().int().nullable(),ended:e.k5n(["timeout","flood","aborted"]).optional(),output:e.YjP(),reports:e.YOg(e.YjP()),fault:e.YjP().optional(),files:e.YOg(e.YjP()).optional(),homes:e.g1P(e.YjP(),e.
YjP()).optional()}),g=e.Ikc({claim:r.q,commit:m.tW.optional(),calls:e.YOg(O.af),setbacks:e.YOg(e.YOg(O.Ig))}),y=e.YOg(e.Ikc({command:e.YjP(),passed:e.zMY(),output:e.YjP()})),E=e.YOg($),n=e.Ikc({commit:m.tW,setup:y,runs:E,again:E.optional(),withoutNewTests:E.optional(),onOlderCode:E.optional(),commands:y,altered:m.P$}),o=e.Ikc({verdicts:e.YOg(O.$D),calls:e.YOg(O.af),stop:O.r$.optional()})}),4854:((C,T,t)=>{t.d(T,{$Q:()=>O,RT:()=>$,TN:()=>g,U9:()=>m,Z7:()=>o,g$:()=>y,h0:()=>r,plainTable:()=>n,zN:()=>E});
var e=t(57975);const m=(s,l)=>`${s} ${l}${s===1?"":"s"}`,r=s=>s.slice(0,7),O=(s,l)=>s.length>l?`${s.slice(0,l-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:s,$=(s,l)=>s.length>l?`\u2026${s.slice(1-l)}`:s,g=s=>(0,e.stripVTControlCharacters)(s).replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu," ").trim(),y=s=>s.replace(new RegExp("\\p{Cc}\\[[\\d;]{0,40}m","gu"),l=>l.startsWith("\x1B")?"":l).replace(/\r\n?/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,"\uFFFD");function E(s,l=5){const p=s.length-l;return s.slice(0,l).join(", ")+(p>0?` and ${p} more`:"")}function n(s,l){const p=[s,...l].map(u=>u.map(g)),a=s.map((u,c)=>p.reduce((h,w)=>Math.max(h,w[c]?.length??0),0)),d=(u,c)=>u.padEnd(a[c]??0);return p.map(u=>u.map(d).join("  ").trimEnd()).join(`
`)}const o=s=>`${s.replace(/^\uFEFF/,"").replace(/\r\n?/g,`
`).trimEnd()}
`})};function urlOfChunk(){return require("url").pathToFileURL(__filename).href}
