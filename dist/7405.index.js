"use strict";exports.id=7405,exports.ids=[7405],exports.modules={14586:((C,T,t)=>{t.d(T,{Ye:()=>ut,H3:()=>mt,iY:()=>lt});var e=t(91659),h=t(40273),d=t(97606),O=t(58100),v=t(97072),g=t(31421),y=t(77598),E=t(78474),s=t(51455),a=t(76760),o=t(38321),u=t(81767),m=t(4854),n=t(73024),c=t(48161),l=t(94791),r=t(16113);const f=/^(RUNNER_|STATE_|SUDO_|XDG_|DBUS_|DOCKER_|npm_(?!config_))|^(PWD|OLDPWD|_|TMPDIR|TMP|TEMP|MAIL)$/,w=/^(CARGO_HOME|GOPATH|GOBIN|GRADLE_USER_HOME|PNPM_HOME|COMPOSER_HOME)$/,I=/CACHE(_DIR|_FOLDER)?$/i,
W={RUSTUP_HOME:".rustup",PLAYWRIGHT_BROWSERS_PATH:".cache/ms-playwright"};function _({name:p,home:i}){const P=Object.entries(W).map(([$,j])=>[$,(0,a.join)((0,c.homedir)(),j)]).filter(([,$])=>(0,n.existsSync)($)),M=Object.entries((0,r.a)({modelKeys:!1})).filter(([$,j])=>!f.test($)&&!w.test($)&&!(I.test($)&&j.startsWith("/"))),{GEM_HOME:b,GEM_PATH:A}=process.env;return{...Object.fromEntries([...P,...M]),HOME:i,USER:p,LOGNAME:p,PATH:[(0,a.join)(i,".local/bin"),...(0,l.u)(),(0,a.join)(i,".gem/bin")].
join(a.delimiter),GEM_HOME:(0,a.join)(i,".gem"),GEM_PATH:[b,A].filter(Boolean).join(a.delimiter)+a.delimiter}}function D(p){const i=(0,a.join)((0,c.homedir)(),".local/lib");for(const P of(0,n.existsSync)(i)?(0,n.readdirSync)(i).filter(M=>M.startsWith("python")):[]){const M=(0,a.join)(p,".local/lib",P,"site-packages");(0,n.mkdirSync)(M,{recursive:!0}),(0,n.writeFileSync)((0,a.join)(M,"runner.pth"),`${(0,a.join)(i,P,"site-packages")}
`)}}var R=t(70267);const S=p=>`'${p.replaceAll("'","'\\''")}'`,k=p=>`
  set -eu
  umask 022
  PATH=/usr/sbin:/usr/bin:/sbin:/bin
  export LIBMOUNT_FORCE_MOUNT2=always
  base=${S(p)}`,G=p=>`${k(p)}
  trap 'flock "$base/busy" umount --lazy "$base/folders" || true; rm -rf "$base"' EXIT
  mount --bind "$base/folders" "$base/folders"
  mount -o remount,bind,nosuid,nodev,nosymfollow "$base/folders"
  findmnt -O nosymfollow "$base/folders" >/dev/null || { echo "it needs Linux 5.10 or newer" >&2; exit 1; }
  echo ready
  read -r _ || true`;function x(p,{home:i},{hidden:P,shown:M}){const b="rw,nosuid,nodev,symfollow",A=[...M.map($=>({from:$,to:$,options:"ro"})),{from:`${p}/folders`,to:`${p}/folders`,options:b},{from:`${p}/home`,to:i,options:b}];return[...["passwd","group"].map($=>`mount --bind -o ro "$base/${$}" /etc/${$}`),...A.map(({from:$},j)=>`exec {from${j}}<${S($)}`),...P.map($=>`mount -t tmpfs -o mode=${R.Zc.includes($)?1777:755} hidden ${S($)}`),...A.flatMap(({from:$,to:j,options:K},L)=>[(0,n.statSync)(
$).isDirectory()?`mkdir -p ${S(j)}`:`mkdir -p ${S((0,a.dirname)(j))}; : >${S(j)}`,`mount --no-canonicalize --bind -o ${K} /proc/self/fd/$from${L} ${S(j)}`,`exec {from${L}}<&-`])]}const H=(p,i,P)=>`${k(p)}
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
  ${x(p,i,P).join(`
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
  wait $!`,et=(p,{id:i})=>`${k(p)}
  exec {busy}<"$base/busy"
  flock $busy
  while [ -n "$(find /proc -maxdepth 1 -uid ${i} -print -quit 2>/dev/null)" ]; do sleep 0.02; done
  chown -hR --reference="$base" "$base/folders"
  # Reading a named pipe would never end.
  find "$base/folders" -type p -delete -o \\( -type d ! -perm -700 -o -type f ! -perm -400 \\) -exec chmod u+rwX {} +`,J=process.getuid?.()===0?[]:["sudo","-n","--"],z={cwd:"/",env:{PATH:"/usr/sbin:/usr/bin:/sbin:/bin"}},nt=["unshare","--mount","--pid","--ipc","--fork","--kill-child","--mount-proc"],ot=3e5,V=p=>["bash","--norc","-c",p,"sandbox"],Y=p=>new v.w3(`Slicegate cannot contain agents and tests on this runner (${(0,m.TN)(p)}). Use a Linux runner with passwordless sudo, such as ubuntu-late\
st. In a container, run as root with \`options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined\`.`);async function st(p){const i=(0,y.randomInt)(1048576,2097152),P=`slicegate-${i}`,M=`/home/${P}`,b={passwd:`${P}:x:${i}:${i}::${M}:/bin/bash`,group:`${P}:x:${i}:`};for(const[A,$]of Object.entries(b))await(0,s.writeFile)((0,a.join)(p,A),`${$}
${await(0,s.readFile)(`/etc/${A}`,"utf8")}`);for(const A of["alive","busy"])await(0,s.writeFile)((0,a.join)(p,A),"");for(const A of["folders","home"])await(0,s.mkdir)((0,a.join)(p,A));return D((0,a.join)(p,"home")),{name:P,id:i,home:M}}async function at(p){const i=(0,g.spawn)("/usr/bin/env",[...J,...V(G(p))],{...z,detached:!0}),P=(0,E.once)(i,"exit");if(!await Promise.race([(0,E.once)(i.stdout,"data"),(0,E.once)(i.stdout,"end").then(()=>!1)])){const M=await(0,o.text)(i.stderr);throw await(0,s.rm)(
p,{recursive:!0,force:!0}),Y(M)}for(const M of[i,...i.stdio])M.unref();return async()=>{i.ref(),i.stdin.destroy(),await P}}async function it(p=[]){if(process.platform!=="linux")throw Y(`it runs ${process.platform}`);const i=await(0,s.realpath)(await(0,s.mkdtemp)("/var/tmp/slicegate-")),P=await st(i),M=_(P),b=V(H(i,P,(0,R.De)(M,p))),A=await at(i),$=new AbortController,j=U=>(0,a.join)(i,U);async function K({argv:U,cwd:F,env:pt,readOnly:ft,input:ht,timeoutMs:_t,signal:Z}){const Et=[...Object.entries(
{...M,...pt}).filter(([,B])=>B!==void 0).map(B=>B.join("=")),"/bin/sh","-c",'exec "$@"',"sh",...U];await(0,s.writeFile)(j("command"),Et.map(B=>`${B}\0`).join(""));const q=B=>["flock","--close",j(B)],X=await(0,u.R3)({...z,argv:[...q("alive"),...J,...q("busy"),...nt,...b,F,ft?"ro":"rw"],input:ht,timeoutMs:_t,signal:AbortSignal.any([$.signal,...Z?[Z]:[]])}),wt=[...J,...V(et(i,P))],tt=await(0,u.R3)({...z,argv:wt,timeoutMs:ot});if(tt.exitCode!==0)throw Y(tt.stderr);if(!(await(0,s.readFile)(j("command"),
"utf8")===`started
`)&&!X.ended)throw Y(X.stderr);return X}let L=Promise.resolve();function N(U){const F=L.then(U);return L=F.catch(()=>{}),F}return{isolated:!0,folder:U=>N(()=>(0,s.mkdtemp)((0,a.join)(j("folders"),`${U}-`))),run:U=>N(()=>K(U)),close:()=>($.abort(),N(A))}}var rt=t(42426),Q=t(16561),ct=t(90622);const dt=5*36e5;async function lt(p){const i=(0,O.sH)(e.getInput("ticket",{required:!0})),{GITHUB_SERVER_URL:P,GITHUB_REPOSITORY:M}=process.env,b=await(0,O.vz)(p,i,new d.V(p,`${P}/${M}`,e.getInput("token")));
return{round:await(0,O.O7)(p,i,b),ticket:i,source:b}}async function ut({round:p,source:i}){await i.fetch(p.commits);const P=e.getInput("build");return P?(await(0,O.I6)(p.store,P)).output:void 0}async function mt(p,i,P){const{store:M}=i,b={},A=async($,j)=>{b[`transcripts/${$}.txt`]=await(0,rt.f)(j)};e.getInput("model-key")&&(process.env.SLICEGATE_MODEL_KEY=e.getInput("model-key"));try{const $=await it([M.objects]),j={round:i,workshop:new Q.c(M,$),journal:Q.v,deadline:Date.now()+dt,say:ct.R,keepTranscript:A},
{output:K,result:L,files:N,outputs:U}=await P(j).finally(()=>$.close());return{...L,outputs:{...U,receipt:await(0,h.S)(M,p,{output:K},{...b,...N})}}}catch($){if(!($ instanceof v.w3))throw $;const j=(0,v.LD)($);return{...j,outputs:{receipt:await(0,h.S)(M,p,{stop:j},b)}}}}}),90622:((C,T,t)=>{t.d(T,{R:()=>h});var e=t(4854);function h(d){process.stdout.write(`slicegate: ${(0,e.$Q)((0,e.TN)(d),2e3).replaceAll("##[","## [")}
`)}}),22178:((C,T,t)=>{t.d(T,{a:()=>h});var e=t(29579);async function h(d){const O=await e.i.create();return d(O).finally(()=>O.close())}}),33779:((C,T,t)=>{t.d(T,{FM:()=>g,cj:()=>O,kk:()=>v,l1:()=>y});var e=t(51455),h=t(76760);const d="refs/handed-on";async function O(E,s){return await E.git.text(["update-ref",d,s]),E.git.bytes(["bundle","create","--quiet","-",d,"--not",`${s}^@`])}async function v(E,s){await E.git.text(["bundle","unbundle",s])}async function g(E,s){const a=await E.git.text(["re\
v-list","--objects","--no-walk",...s]);return E.git.bytes(["pack-objects","--quiet","--stdout"],{input:`${a}
`})}async function y(E,s,a){await E.git.text(["index-pack","--stdin"],{input:await(0,e.readFile)(s)}),await(0,e.appendFile)((0,h.join)(E.dir,"shallow"),a.map(o=>`${o}
`).join(""))}}),86643:((C,T,t)=>{t.d(T,{Dx:()=>e,fE:()=>d,l6:()=>O,wu:()=>h});const e=v=>v.split(`
`).filter(Boolean);async function h(v,g,y){const{exitCode:E,stdout:s,stderr:a}=await v.attempt(["merge-base",g,y]);if(E>1)throw new Error(`git merge-base failed: ${a.trim()}`);return s.toString().trim()||void 0}const d=async v=>await v.text(["rev-parse","--is-shallow-repository"])==="true";async function O(v,g,y){const E=["--ancestry-path","--boundary","--topo-order","--no-commit-header","--format=%H %T %P"],s=e(await v.text(["rev-list",...E,`${g}..${y}`,"--"])).map(m=>m.split(" ")),a=new Map(s.
map(([m,n])=>[m,n])),o=new Set([y]),u=new Map;for(const[m="",n,...c]of s){const l=c.find(r=>a.get(r)===n);for(const r of c){const f=l&&a.get(r)!==n?{merge:m,kept:l}:void 0,w=o.has(m)?f:u.get(m);w?u.set(r,w):o.has(m)&&o.add(r)}}return o.has(g)?void 0:u.get(g)}}),84614:((C,T,t)=>{t.d(T,{H:()=>E,K:()=>y});var e=t(8562);const h="record.json",d=s=>`entries/${String(s).padStart(6,"0")}.json`,O=s=>`data ${Buffer.byteLength(s)}
${s}
`;function v({format:s,issue:a,entries:o},u){const m=o.slice(u).map((n,c)=>[d(u+c),n]);return[[h,{format:s,issue:a,entries:o.length}],...m]}function g(s){try{return JSON.parse(String(s))}catch{return}}async function y(s,a,o){if(!o)return(0,e.FR)(a);const u=async c=>g(await s.blob(`${o}:${c}`)),m=await u(h),n=await Promise.all(Array.from({length:Math.min(m?.entries??0,1e6)},(c,l)=>u(d(l))));return(0,e.Hh)({format:m?.format,issue:a,entries:n})}async function E(s,a,o,u){const m=a.entries.slice(o),n=new Set(
m.flatMap(e.kS)),c=[`reset refs/seal
commit refs/seal
mark :1
`,`committer Slicegate <noreply@slicegate.invalid> ${Math.floor(Date.now()/1e3)} +0000
`,O(`${m.map(({type:l})=>l).join(", ")}
`),u?`from ${u}
`:"",...[...n].map(l=>`merge ${l}
`),...v(a,o).map(([l,r])=>`M 100644 inline ${l}
${O(`${JSON.stringify(r,null,1)}
`)}`),`
get-mark :1
reset refs/seal
`];return s.git.text(["fast-import","--quiet"],{input:c.join("")})}}),40273:((C,T,t)=>{t.d(T,{R:()=>E,S:()=>y});var e=t(77598),h=t(51455),d=t(76760);const O=async()=>(await Promise.all([t.e(1351),t.e(9645)]).then(t.bind(t,9645))).default,v=s=>(0,e.createHash)("sha256").update(s).digest("hex"),g="output.json";async function y(s,a,o,u={}){const m=await(0,h.mkdtemp)((0,d.join)(s.dir,"upload-")),n=Object.entries({...u,[g]:JSON.stringify(o)});for(const[r,f]of n)await(0,h.mkdir)((0,d.dirname)((0,d.join)(
m,r)),{recursive:!0}),await(0,h.writeFile)((0,d.join)(m,r),f);const c=`slicegate-${a}-attempt-${process.env.GITHUB_RUN_ATTEMPT??1}`,{id:l}=await(await O()).uploadArtifact(c,n.map(([r])=>(0,d.join)(m,r)),m);return`${l}:${v(JSON.stringify(o))}`}async function E(s,a){const[o,u]=a.split(":"),m=await(0,h.mkdtemp)((0,d.join)(s.dir,"download-"));await(await O()).downloadArtifact(Number(o),{path:m});const n=await(0,h.readFile)((0,d.join)(m,g));if(v(n)!==u)throw new Error(`Artifact ${o} is not what its j\
ob uploaded.`);return{value:JSON.parse(n.toString()),folder:m}}}),97606:((C,T,t)=>{t.d(T,{V:()=>u});var e=t(51455),h=t(76760),d=t(74995),O=t(86643),v=t(26713),g=t(97072),y=t(4854);const E=2**31-1,s=[50,1e3,E],a=["--quiet","--no-tags","--no-write-fetch-head","--no-recurse-submodules"],o={retries:2,minTimeout:500};class u{constructor(n,c,l){this.store=n,this.url=c;const r=`Authorization: Basic ${Buffer.from(`x-access-token:${l}`).toString("base64")}`;this.env={GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:`\
http.${c}.extraHeader`,GIT_CONFIG_VALUE_0:r}}store;url;env;git(n,c){return this.store.git.attempt(n,{env:this.env,input:c})}read(n,c){return(0,d.Ay)(async()=>{const{exitCode:l,stdout:r,stderr:f}=await this.git(n,c);if(l===0)return r.toString();throw new g.w3(`git could not read ${this.url} (${(0,y.TN)(f)}). Check that the token may read its contents.`)},o)}async list(n){const c=n.map(f=>f.endsWith("/")?`${f}*`:f),l=n.every(f=>f.startsWith((0,v.Mi)("")))?["--heads"]:[],r=(0,v.Y4)(await this.read(
["ls-remote",...l,this.url,...c]));return new Map([...r].filter(([f])=>n.some(w=>w.endsWith("/")?f.startsWith(w):f===w)))}async download(n,c){await this.read(["fetch",...a,`--depth=${c}`,"--stdin",this.url],n.map(l=>`+${l}:refs/have/${l}
`).join(""))}async fetchOnto(n,c){await this.store.commit(n)||(await this.store.git.text(["update-ref",`refs/have/${c}`,c]),await this.read(["fetch",...a,this.url,n]))}async meet(n){const{git:c,dir:l}=this.store,r=new Set((0,O.Dx)(await(0,e.readFile)((0,h.join)(l,"shallow"),"utf8").catch(()=>""))),f=(0,O.Dx)((await c.attempt(["merge-base","--octopus",...n])).stdout.toString());return!(0,O.Dx)(await c.text(["rev-list",...n,"--not",...f])).some(w=>r.has(w))}async fetch(n,c){const l=[...new Set(n)],
r=await Promise.all(l.map(w=>this.store.commit(w))),f=l.filter((w,I)=>!r[I]);f.length>0&&await this.download(f,c?s[0]:1);for(const w of c==="all"?[E]:c?s:[]){if(c==="shared"&&await this.meet(l))return;await this.download(await this.fetchedAmong(l),w)}}async fetchedAmong(n){const{git:c}=this.store,l=new Set((0,v.Y4)(await c.text(["for-each-ref","--format=%(objectname) %(refname)","refs/have"])).values());return(0,O.Dx)(await c.text(["rev-list",...n])).filter(f=>l.has(f))}async swap(n){const l=["p\
ush","--quiet","--atomic","--no-verify",...n.map(({ref:f,from:w})=>`--force-with-lease=${f}:${w??""}`),this.url,...n.map(({ref:f,to:w})=>`${w}:${f}`)],r=n.map(({ref:f,to:w})=>({ref:f,from:w,to:w}));return(0,d.Ay)(async()=>{const{exitCode:f,stderr:w}=await this.git(l);if(f===0||!await(0,v.Q2)(this,r))return!0;if(await(0,v.Q2)(this,n))return!1;const I=/workflow/i.test(w)?"Slicegate may not push a change of workflows. Merge the target into the branch by hand, and push that.":"Check that the token m\
ay write contents, and that no rule protects the branches under `slicegate/`.";throw new g.w3(`GitHub refused the push (${(0,y.TN)(w)}). ${I}`)},o)}}}),58100:((C,T,t)=>{t.d(T,{I6:()=>l,O7:()=>n,Uz:()=>c,sH:()=>u,vz:()=>m});var e=t(76760),h=t(42047),d=t(33779),O=t(84614),v=t(97072),g=t(92296),y=t(21813),E=t(33461),s=t(27438),a=t(40273);const o=h.Ikc({issue:h.Whr(),key:h.YjP(),seal:g.tW,lease:h.Whr(),holder:h.YjP(),setup:g.tW.optional(),source:h.YjP().optional()});function u(r){try{return o.parse(
JSON.parse(r))}catch{throw new v.w3("The input `ticket` is not one. Pass on the output `ticket` of the open job.")}}async function m(r,{source:f},w){if(!f)return w;const{value:I,folder:W}=await(0,a.R)(r,f);return await(0,d.l1)(r,(0,e.join)(W,"commits.pack"),h.YOg(g.tW).parse(I)),{fetch:()=>Promise.resolve()}}async function n(r,{key:f,seal:w,lease:I},W){return await W.fetch([w]),new s.h(await(0,O.K)(r,f,w),I,r)}const c=r=>h.Ikc({output:r.optional(),stop:y.r$.optional()});async function l(r,f){const{
value:w,folder:I}=await(0,a.R)(r,f),W=c(E.t0).parse(w),_=W.output?.commit;if(_&&!await r.commit(_)&&(await(0,d.kk)(r,(0,e.join)(I,"commit.bundle")),!await r.commit(_)))throw new Error("The bundle does not hold the commit that the build job named.");return W}}),70267:((C,T,t)=>{t.d(T,{De:()=>W,XW:()=>r,Zc:()=>v});var e=t(73024),h=t(48161),d=t(76760),O=t(94791);const v=["/tmp","/var/tmp","/dev/shm"],g=["/home","/root","/run","/github","/opt/hca","/opt/runner"],y=["RUNNER_TEMP","RUNNER_WORKSPACE","\
GITHUB_WORKSPACE"],E=["OUTPUT","ENV","PATH","STATE","STEP_SUMMARY","EVENT_PATH"].map(_=>`GITHUB_${_}`),s=["/etc/resolv.conf","/run/postgresql","/run/mysqld","/run/redis","/tmp/.X11-unix"],a=/^(\.?bin|sbin|shims|condabin)$/,o=(_,D)=>`${_}/`.startsWith(`${D}/`),u=_=>(0,d.isAbsolute)(_)&&(0,e.existsSync)(_),m=_=>e.realpathSync.native(_),n=_=>_.flatMap(D=>process.env[D]??[]);function c(_){const D=(0,e.statSync)(_);return(D.isDirectory()||D.isFile())&&(D.mode&4)!==0}function l(_){const D=[...new Set(
_)];return D.filter(R=>!D.some(S=>S!==R&&o(R,S)))}function r(){const _=(0,d.resolve)(process.env.RUNNER_TOOL_CACHE||(0,d.join)((0,h.homedir)(),".cache/slicegate"));return(0,e.mkdirSync)(_,{recursive:!0}),_}function f(){const _=n(E),D=n(["RUNNER_TEMP"]).map(R=>(0,d.resolve)(R,"../..")).filter(R=>(0,e.existsSync)((0,d.join)(R,".runner")));return[...v,...g,(0,h.homedir)(),(0,h.tmpdir)(),...D,...n(y),..._].concat(_.map(R=>(0,d.dirname)(R))).filter(u).map(m).filter(R=>R!=="/")}function w(){const _=(0,O.
u)().filter(R=>u(R)&&c(R)&&(0,e.statSync)(R).isDirectory()),D=[...new Set(_.map(m))].flatMap(R=>(0,e.readdirSync)(R,{withFileTypes:!0}).filter(S=>S.isSymbolicLink()).map(({name:S})=>(0,d.join)(R,S)).filter(u).map(S=>(0,d.dirname)(m(S))));return[...new Set([..._,...D,(0,d.dirname)(process.execPath)])]}function I(_){const D=_.indexOf("/node_modules/");return D>=0?[_,(0,d.join)(_.slice(0,D),"node_modules")]:a.test((0,d.basename)(_))?[_,(0,d.dirname)(_),(0,d.join)(_,"../lib")]:[_]}function W(_,D){const R=f(),
S=l(R),k=Object.values(_).flatMap(x=>x.split(d.delimiter)),G=[...w().flatMap(I),...k,...D,r(),...s].filter(u).filter(x=>!R.some(H=>o(H,m(x)))&&m(x)!=="/").filter(c).flatMap(x=>[(0,d.resolve)(x),m(x)]).filter(x=>S.some(H=>o(x,H)));return{hidden:S,shown:l(G)}}}),33461:((C,T,t)=>{t.d(T,{t0:()=>g,L4:()=>s,Zb:()=>a});var e=t(42047),h=t(92296),d=t(74034),O=t(21813);const v=e.Ikc({suite:e.Ikc({dir:e.YjP(),runner:e.YjP().optional(),command:e.YjP().optional(),report:e.YjP().optional()}),root:e.YjP(),exitCode:e.
aig().int().nullable(),ended:e.k5n(["timeout","flood","aborted"]).optional(),output:e.YjP(),reports:e.YOg(e.YjP()),fault:e.YjP().optional(),files:e.YOg(e.YjP()).optional(),homes:e.g1P(e.YjP(),e.YjP()).optional()}),g=e.Ikc({claim:d.q,commit:h.tW.optional(),calls:e.YOg(O.af),setbacks:e.YOg(e.YOg(O.Ig))}),y=e.YOg(e.Ikc({command:e.YjP(),passed:e.zMY(),output:e.YjP()})),E=e.YOg(v),s=e.Ikc({commit:h.tW,setup:y,runs:E,again:E.optional(),withoutNewTests:E.optional(),onOlderCode:E.optional(),commands:y,altered:h.
P$}),a=e.Ikc({verdicts:e.YOg(O.$D),calls:e.YOg(O.af),stop:O.r$.optional()})}),4854:((C,T,t)=>{t.d(T,{$Q:()=>O,RT:()=>v,TN:()=>g,U9:()=>h,Z7:()=>a,g$:()=>y,h0:()=>d,plainTable:()=>s,zN:()=>E});var e=t(57975);const h=(o,u)=>`${o} ${u}${o===1?"":"s"}`,d=o=>o.slice(0,7),O=(o,u)=>o.length>u?`${o.slice(0,u-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:o,v=(o,u)=>o.length>u?`\u2026${o.slice(1-u)}`:o,g=o=>(0,e.stripVTControlCharacters)(o).replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu," ").trim(),y=o=>o.replace(new RegExp(
"\\p{Cc}\\[[\\d;]{0,40}m","gu"),u=>u.startsWith("\x1B")?"":u).replace(/\r\n?/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,"\uFFFD");function E(o,u=5){const m=o.length-u;return o.slice(0,u).join(", ")+(m>0?` and ${m} more`:"")}function s(o,u){const m=[o,...u].map(l=>l.map(g)),n=o.map((l,r)=>m.reduce((f,w)=>Math.max(f,w[r]?.length??0),0)),c=(l,r)=>l.padEnd(n[r]??0);return m.map(l=>l.map(c).join("  ").trimEnd()).join(`
`)}const a=o=>`${o.replace(/^\uFEFF/,"").replace(/\r\n?/g,`
`).trimEnd()}
`})};
