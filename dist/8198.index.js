"use strict";exports.id=8198,exports.ids=[8198],exports.modules={14586:((C,T,t)=>{t.d(T,{Ye:()=>ut,H3:()=>mt,iY:()=>lt});var n=t(91659),p=t(40273),r=t(97606),E=t(58100),v=t(97072),M=t(31421),D=t(77598),_=t(78474),e=t(51455),o=t(76760),s=t(38321),m=t(81767),O=t(4854),a=t(73024),c=t(48161),d=t(94791),l=t(16113);const f=/^(RUNNER_|STATE_|SUDO_|XDG_|DBUS_|DOCKER_|npm_(?!config_))|^(PWD|OLDPWD|_|TMPDIR|TMP|TEMP|MAIL)$/,w=/^(CARGO_HOME|GOPATH|GOBIN|GRADLE_USER_HOME|PNPM_HOME|COMPOSER_HOME)$/,I=/CACHE(_DIR|_FOLDER)?$/i,
L={RUSTUP_HOME:".rustup",PLAYWRIGHT_BROWSERS_PATH:".cache/ms-playwright"};function h({name:u,home:i}){const P=Object.entries(L).map(([$,R])=>[$,(0,o.join)((0,c.homedir)(),R)]).filter(([,$])=>(0,a.existsSync)($)),g=Object.entries((0,l.a)({modelKeys:!1})).filter(([$,R])=>!f.test($)&&!w.test($)&&!(I.test($)&&R.startsWith("/"))),{GEM_HOME:A,GEM_PATH:b}=process.env;return{...Object.fromEntries([...P,...g]),HOME:i,USER:u,LOGNAME:u,PATH:[(0,o.join)(i,".local/bin"),...(0,d.u)(),(0,o.join)(i,".gem/bin")].
join(o.delimiter),GEM_HOME:(0,o.join)(i,".gem"),GEM_PATH:[A,b].filter(Boolean).join(o.delimiter)+o.delimiter}}function j(u){const i=(0,o.join)((0,c.homedir)(),".local/lib");for(const P of(0,a.existsSync)(i)?(0,a.readdirSync)(i).filter(g=>g.startsWith("python")):[]){const g=(0,o.join)(u,".local/lib",P,"site-packages");(0,a.mkdirSync)(g,{recursive:!0}),(0,a.writeFileSync)((0,o.join)(g,"runner.pth"),`${(0,o.join)(i,P,"site-packages")}
`)}}var y=t(70267);const S=u=>`'${u.replaceAll("'","'\\''")}'`,K=u=>`
  set -eu
  umask 022
  PATH=/usr/sbin:/usr/bin:/sbin:/bin
  export LIBMOUNT_FORCE_MOUNT2=always
  base=${S(u)}`,G=u=>`${K(u)}
  trap 'flock "$base/busy" umount --lazy "$base/folders" || true; rm -rf "$base"' EXIT
  mount --bind "$base/folders" "$base/folders"
  mount -o remount,bind,nosuid,nodev,nosymfollow "$base/folders"
  findmnt -O nosymfollow "$base/folders" >/dev/null || { echo "it needs Linux 5.10 or newer" >&2; exit 1; }
  echo ready
  read -r _ || true`;function U(u,{home:i},{hidden:P,shown:g}){const A="rw,nosuid,nodev,symfollow",b=[...g.map($=>({from:$,to:$,options:"ro"})),{from:`${u}/folders`,to:`${u}/folders`,options:A},{from:`${u}/home`,to:i,options:A}];return[...["passwd","group"].map($=>`mount --bind -o ro "$base/${$}" /etc/${$}`),...b.map(({from:$},R)=>`exec {from${R}}<${S($)}`),...P.map($=>`mount -t tmpfs -o mode=${y.Zc.includes($)?1777:755} hidden ${S($)}`),...b.flatMap(({from:$,to:R,options:N},W)=>[(0,a.statSync)(
$).isDirectory()?`mkdir -p ${S(R)}`:`mkdir -p ${S((0,o.dirname)(R))}; : >${S(R)}`,`mount --no-canonicalize --bind -o ${N} /proc/self/fd/$from${W} ${S(R)}`,`exec {from${W}}<&-`])]}const F=(u,i,P)=>`${K(u)}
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
      /proc/* | /sys/* | /dev/* ${P.hidden.map(g=>`| ${S(g)}/*`).join(" ")}) ;;
      *) mount -o remount,bind,ro "$target" || ! mountpoint -q "$target" ;;
    esac
  done
  ${U(u,i,P).join(`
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
  wait $!`,nt=(u,{id:i})=>`${K(u)}
  exec {busy}<"$base/busy"
  flock $busy
  while [ -n "$(find /proc -maxdepth 1 -uid ${i} -print -quit 2>/dev/null)" ]; do sleep 0.02; done
  chown -hR --reference="$base" "$base/folders"
  # Reading a named pipe would never end.
  find "$base/folders" -type p -delete -o \\( -type d ! -perm -700 -o -type f ! -perm -400 \\) -exec chmod u+rwX {} +`,J=process.getuid?.()===0?[]:["sudo","-n","--"],z={cwd:"/",env:{PATH:"/usr/sbin:/usr/bin:/sbin:/bin"}},et=["unshare","--mount","--pid","--ipc","--fork","--kill-child","--mount-proc"],ot=3e5,V=u=>["bash","--norc","-c",u,"sandbox"],Y=u=>new v.w3(`Slicegate cannot contain agents and tests on this runner (${(0,O.TN)(u)}). Use a Linux runner with passwordless sudo, such as ubuntu-late\
st. In a container, run as root with \`options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined\`.`);async function st(u){const i=(0,D.randomInt)(1048576,2097152),P=`slicegate-${i}`,g=`/home/${P}`,A={passwd:`${P}:x:${i}:${i}::${g}:/bin/bash`,group:`${P}:x:${i}:`};for(const[b,$]of Object.entries(A))await(0,e.writeFile)((0,o.join)(u,b),`${$}
${await(0,e.readFile)(`/etc/${b}`,"utf8")}`);for(const b of["alive","busy"])await(0,e.writeFile)((0,o.join)(u,b),"");for(const b of["folders","home"])await(0,e.mkdir)((0,o.join)(u,b));return j((0,o.join)(u,"home")),{name:P,id:i,home:g}}async function at(u){const i=(0,M.spawn)("/usr/bin/env",[...J,...V(G(u))],{...z,detached:!0}),P=(0,_.once)(i,"exit");if(!await Promise.race([(0,_.once)(i.stdout,"data"),(0,_.once)(i.stdout,"end").then(()=>!1)])){const g=await(0,s.text)(i.stderr);throw await(0,e.rm)(
u,{recursive:!0,force:!0}),Y(g)}for(const g of[i,...i.stdio])g.unref();return async()=>{i.ref(),i.stdin.destroy(),await P}}async function it(u=[]){if(process.platform!=="linux")throw Y(`it runs ${process.platform}`);const i=await(0,e.realpath)(await(0,e.mkdtemp)("/var/tmp/slicegate-")),P=await st(i),g=h(P),A=V(F(i,P,(0,y.De)(g,u))),b=await at(i),$=new AbortController,R=x=>(0,o.join)(i,x);async function N({argv:x,cwd:k,env:pt,readOnly:ft,input:ht,timeoutMs:_t,signal:Z}){const Et=[...Object.entries(
{...g,...pt}).filter(([,B])=>B!==void 0).map(B=>B.join("=")),"/bin/sh","-c",'exec "$@"',"sh",...x];await(0,e.writeFile)(R("command"),Et.map(B=>`${B}\0`).join(""));const q=B=>["flock","--close",R(B)],Q=await(0,m.R3)({...z,argv:[...q("alive"),...J,...q("busy"),...et,...A,k,ft?"ro":"rw"],input:ht,timeoutMs:_t,signal:AbortSignal.any([$.signal,...Z?[Z]:[]])}),Ot=[...J,...V(nt(i,P))],tt=await(0,m.R3)({...z,argv:Ot,timeoutMs:ot});if(tt.exitCode!==0)throw Y(tt.stderr);if(!(await(0,e.readFile)(R("command"),
"utf8")===`started
`)&&!Q.ended)throw Y(Q.stderr);return Q}let W=Promise.resolve();function H(x){const k=W.then(x);return W=k.catch(()=>{}),k}return{isolated:!0,folder:x=>H(()=>(0,e.mkdtemp)((0,o.join)(R("folders"),`${x}-`))),run:x=>H(()=>N(x)),close:()=>($.abort(),H(b))}}var rt=t(42426),X=t(16561),ct=t(90622);const dt=5*36e5;async function lt(u){const i=(0,E.sH)(n.getInput("ticket",{required:!0})),{GITHUB_SERVER_URL:P,GITHUB_REPOSITORY:g}=process.env,A=await(0,E.vz)(u,i,new r.V(u,`${P}/${g}`,n.getInput("token")));
return{round:await(0,E.O7)(u,i,A),ticket:i,source:A}}async function ut({round:u,source:i}){await i.fetch(u.commits);const P=n.getInput("build");return P?(await(0,E.I6)(u.store,P)).output:void 0}async function mt(u,i,P){const{store:g}=i,A={},b=async($,R)=>{A[`transcripts/${$}.txt`]=await(0,rt.f)(R)};n.getInput("model-key")&&(process.env.SLICEGATE_MODEL_KEY=n.getInput("model-key"));try{const $=await it([g.objects]),R={round:i,workshop:new X.c(g,$),journal:X.v,deadline:Date.now()+dt,say:ct.R,keepTranscript:b},
{output:N,result:W,files:H,outputs:x}=await P(R).finally(()=>$.close());return{...W,outputs:{...x,receipt:await(0,p.S)(g,u,{output:N},{...A,...H})}}}catch($){if(!($ instanceof v.w3))throw $;const R=(0,v.LD)($);return{...R,outputs:{receipt:await(0,p.S)(g,u,{stop:R},A)}}}}}),90622:((C,T,t)=>{t.d(T,{R:()=>p});var n=t(4854);function p(r){process.stdout.write(`slicegate: ${(0,n.$Q)((0,n.TN)(r),2e3).replaceAll("##[","## [")}
`)}}),22178:((C,T,t)=>{t.d(T,{a:()=>p});var n=t(8663);async function p(r){const E=await n.i.create();return r(E).finally(()=>E.close())}}),33779:((C,T,t)=>{t.d(T,{FM:()=>M,cj:()=>E,kk:()=>v,l1:()=>D});var n=t(51455),p=t(76760);const r="refs/handed-on";async function E(_,e){return await _.git.text(["update-ref",r,e]),_.git.bytes(["bundle","create","--quiet","-",r,"--not",`${e}^@`])}async function v(_,e){await _.git.text(["bundle","unbundle",e])}async function M(_,e){const o=await _.git.text(["rev\
-list","--objects","--no-walk",...e]);return _.git.bytes(["pack-objects","--quiet","--stdout"],{input:`${o}
`})}async function D(_,e,o){await _.git.text(["index-pack","--stdin"],{input:await(0,n.readFile)(e)}),await(0,n.appendFile)((0,p.join)(_.dir,"shallow"),o.map(s=>`${s}
`).join(""))}}),84614:((C,T,t)=>{t.d(T,{H:()=>_,K:()=>D});var n=t(8562);const p="record.json",r=e=>`entries/${String(e).padStart(6,"0")}.json`,E=e=>`data ${Buffer.byteLength(e)}
${e}
`;function v({format:e,issue:o,entries:s},m){const O=s.slice(m).map((a,c)=>[r(m+c),a]);return[[p,{format:e,issue:o,entries:s.length}],...O]}function M(e){try{return JSON.parse(String(e))}catch{return}}async function D(e,o,s){if(!s)return(0,n.FR)(o);const m=async c=>M(await e.blob(`${s}:${c}`)),O=await m(p),a=await Promise.all(Array.from({length:Math.min(O?.entries??0,1e6)},(c,d)=>m(r(d))));return(0,n.Hh)({format:O?.format,issue:o,entries:a})}async function _(e,o,s,m){const O=o.entries.slice(s),a=new Set(
O.flatMap(n.kS)),c=[`reset refs/seal
commit refs/seal
mark :1
`,`committer Slicegate <noreply@slicegate.invalid> ${Math.floor(Date.now()/1e3)} +0000
`,E(`${O.map(({type:d})=>d).join(", ")}
`),m?`from ${m}
`:"",...[...a].map(d=>`merge ${d}
`),...v(o,s).map(([d,l])=>`M 100644 inline ${d}
${E(`${JSON.stringify(l,null,1)}
`)}`),`
get-mark :1
reset refs/seal
`];return e.git.text(["fast-import","--quiet"],{input:c.join("")})}}),40273:((C,T,t)=>{t.d(T,{R:()=>_,S:()=>D});var n=t(77598),p=t(51455),r=t(76760);const E=async()=>(await Promise.all([t.e(1351),t.e(9645)]).then(t.bind(t,9645))).default,v=e=>(0,n.createHash)("sha256").update(e).digest("hex"),M="output.json";async function D(e,o,s,m={}){const O=await(0,p.mkdtemp)((0,r.join)(e.dir,"upload-")),a=Object.entries({...m,[M]:JSON.stringify(s)});for(const[l,f]of a)await(0,p.mkdir)((0,r.dirname)((0,r.join)(
O,l)),{recursive:!0}),await(0,p.writeFile)((0,r.join)(O,l),f);const c=`slicegate-${o}-attempt-${process.env.GITHUB_RUN_ATTEMPT??1}`,{id:d}=await(await E()).uploadArtifact(c,a.map(([l])=>(0,r.join)(O,l)),O);return`${d}:${v(JSON.stringify(s))}`}async function _(e,o){const[s,m]=o.split(":"),O=await(0,p.mkdtemp)((0,r.join)(e.dir,"download-"));await(await E()).downloadArtifact(Number(s),{path:O});const a=await(0,p.readFile)((0,r.join)(O,M));if(v(a)!==m)throw new Error(`Artifact ${s} is not what its j\
ob uploaded.`);return{value:JSON.parse(a.toString()),folder:O}}}),97606:((C,T,t)=>{t.d(T,{V:()=>m});var n=t(51455),p=t(76760),r=t(74995),E=t(40075),v=t(26713),M=t(97072),D=t(4854);const _=2**31-1,e=[50,1e3,_],o=["--quiet","--no-tags","--no-write-fetch-head","--no-recurse-submodules"],s={retries:2,minTimeout:500};class m{constructor(a,c,d){this.store=a,this.url=c;const l=`Authorization: Basic ${Buffer.from(`x-access-token:${d}`).toString("base64")}`;this.env={GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:`\
http.${c}.extraHeader`,GIT_CONFIG_VALUE_0:l}}store;url;env;git(a,c){return this.store.git.attempt(a,{env:this.env,input:c})}read(a,c){return(0,r.Ay)(async()=>{const{exitCode:d,stdout:l,stderr:f}=await this.git(a,c);if(d===0)return l.toString();throw new M.w3(`git could not read ${this.url} (${(0,D.TN)(f)}). Check that the token may read its contents.`)},s)}async list(a){const c=a.map(f=>f.endsWith("/")?`${f}*`:f),d=a.every(f=>f.startsWith((0,v.Mi)("")))?["--heads"]:[],l=(0,v.Y4)(await this.read(
["ls-remote",...d,this.url,...c]));return new Map([...l].filter(([f])=>a.some(w=>w.endsWith("/")?f.startsWith(w):f===w)))}async download(a,c){await this.read(["fetch",...o,`--depth=${c}`,"--stdin",this.url],a.map(d=>`+${d}:refs/have/${d}
`).join(""))}async fetchOnto(a,c){await this.store.commit(a)||(await this.store.git.text(["update-ref",`refs/have/${c}`,c]),await this.read(["fetch",...o,this.url,a]))}async meet(a){const{git:c,dir:d}=this.store,l=new Set((0,E.Dx)(await(0,n.readFile)((0,p.join)(d,"shallow"),"utf8").catch(()=>""))),f=(0,E.Dx)((await c.attempt(["merge-base","--octopus",...a])).stdout.toString());return!(0,E.Dx)(await c.text(["rev-list",...a,"--not",...f])).some(w=>l.has(w))}async fetch(a,c){const d=[...new Set(a)],
l=await Promise.all(d.map(w=>this.store.commit(w))),f=d.filter((w,I)=>!l[I]);f.length>0&&await this.download(f,c?e[0]:1);for(const w of c==="all"?[_]:c?e:[]){if(c==="shared"&&await this.meet(d))return;await this.download(await this.fetchedAmong(d),w)}}async fetchedAmong(a){const{git:c}=this.store,d=new Set((0,v.Y4)(await c.text(["for-each-ref","--format=%(objectname) %(refname)","refs/have"])).values());return(0,E.Dx)(await c.text(["rev-list",...a])).filter(f=>d.has(f))}async swap(a){const d=["p\
ush","--quiet","--atomic","--no-verify",...a.map(({ref:f,from:w})=>`--force-with-lease=${f}:${w??""}`),this.url,...a.map(({ref:f,to:w})=>`${w}:${f}`)],l=a.map(({ref:f,to:w})=>({ref:f,from:w,to:w}));return(0,r.Ay)(async()=>{const{exitCode:f,stderr:w}=await this.git(d);if(f===0||!await(0,v.Q2)(this,l))return!0;if(await(0,v.Q2)(this,a))return!1;const I=/workflow/i.test(w)?"Slicegate may not push a change of workflows. Merge the target into the branch by hand, and push that.":"Check that the token m\
ay write contents, and that no rule protects the branches under `slicegate/`.";throw new M.w3(`GitHub refused the push (${(0,D.TN)(w)}). ${I}`)},s)}}}),58100:((C,T,t)=>{t.d(T,{I6:()=>d,O7:()=>a,Uz:()=>c,sH:()=>m,vz:()=>O});var n=t(76760),p=t(42047),r=t(33779),E=t(84614),v=t(97072),M=t(92296),D=t(21813),_=t(33461),e=t(27438),o=t(40273);const s=p.Ikc({issue:p.Whr(),key:p.YjP(),seal:M.tW,lease:p.Whr(),holder:p.YjP(),setup:M.tW.optional(),source:p.YjP().optional()});function m(l){try{return s.parse(
JSON.parse(l))}catch{throw new v.w3("The input `ticket` is not one. Pass on the output `ticket` of the open job.")}}async function O(l,{source:f},w){if(!f)return w;const{value:I,folder:L}=await(0,o.R)(l,f);return await(0,r.l1)(l,(0,n.join)(L,"commits.pack"),p.YOg(M.tW).parse(I)),{fetch:()=>Promise.resolve()}}async function a(l,{key:f,seal:w,lease:I},L){return await L.fetch([w]),new e.h(await(0,E.K)(l,f,w),I,l)}const c=l=>p.Ikc({output:l.optional(),stop:D.r$.optional()});async function d(l,f){const{
value:w,folder:I}=await(0,o.R)(l,f),L=c(_.t0).parse(w),h=L.output?.commit;if(h&&!await l.commit(h)&&(await(0,r.kk)(l,(0,n.join)(I,"commit.bundle")),!await l.commit(h)))throw new Error("The bundle does not hold the commit that the build job named.");return L}}),70267:((C,T,t)=>{t.d(T,{De:()=>L,XW:()=>l,Zc:()=>v});var n=t(73024),p=t(48161),r=t(76760),E=t(94791);const v=["/tmp","/var/tmp","/dev/shm"],M=["/home","/root","/run","/github","/opt/hca","/opt/runner"],D=["RUNNER_TEMP","RUNNER_WORKSPACE","\
GITHUB_WORKSPACE"],_=["OUTPUT","ENV","PATH","STATE","STEP_SUMMARY","EVENT_PATH"].map(h=>`GITHUB_${h}`),e=["/etc/resolv.conf","/run/postgresql","/run/mysqld","/run/redis","/tmp/.X11-unix"],o=/^(\.?bin|sbin|shims|condabin)$/,s=(h,j)=>`${h}/`.startsWith(`${j}/`),m=h=>(0,r.isAbsolute)(h)&&(0,n.existsSync)(h),O=h=>n.realpathSync.native(h),a=h=>h.flatMap(j=>process.env[j]??[]);function c(h){const j=(0,n.statSync)(h);return(j.isDirectory()||j.isFile())&&(j.mode&4)!==0}function d(h){const j=[...new Set(
h)];return j.filter(y=>!j.some(S=>S!==y&&s(y,S)))}function l(){const h=(0,r.resolve)(process.env.RUNNER_TOOL_CACHE||(0,r.join)((0,p.homedir)(),".cache/slicegate"));return(0,n.mkdirSync)(h,{recursive:!0}),h}function f(){const h=a(_),j=a(["RUNNER_TEMP"]).map(y=>(0,r.resolve)(y,"../..")).filter(y=>(0,n.existsSync)((0,r.join)(y,".runner")));return[...v,...M,(0,p.homedir)(),(0,p.tmpdir)(),...j,...a(D),...h].concat(h.map(y=>(0,r.dirname)(y))).filter(m).map(O).filter(y=>y!=="/")}function w(){const h=(0,E.
u)().filter(y=>m(y)&&c(y)&&(0,n.statSync)(y).isDirectory()),j=[...new Set(h.map(O))].flatMap(y=>(0,n.readdirSync)(y,{withFileTypes:!0}).filter(S=>S.isSymbolicLink()).map(({name:S})=>(0,r.join)(y,S)).filter(m).map(S=>(0,r.dirname)(O(S))));return[...new Set([...h,...j,(0,r.dirname)(process.execPath)])]}function I(h){const j=h.indexOf("/node_modules/");return j>=0?[h,(0,r.join)(h.slice(0,j),"node_modules")]:o.test((0,r.basename)(h))?[h,(0,r.dirname)(h),(0,r.join)(h,"../lib")]:[h]}function L(h,j){const y=f(),
S=d(y),K=Object.values(h).flatMap(U=>U.split(r.delimiter)),G=[...w().flatMap(I),...K,...j,l(),...e].filter(m).filter(U=>!y.some(F=>s(F,O(U)))&&O(U)!=="/").filter(c).flatMap(U=>[(0,r.resolve)(U),O(U)]).filter(U=>S.some(F=>s(U,F)));return{hidden:S,shown:d(G)}}}),9826:((C,T,t)=>{t.d(T,{Q:()=>D,k:()=>M});var n=t(73024),p=t(76760),r=t(73136),E=t(51065);const v="\0folder\0",M=(_,e)=>(0,n.readFileSync)((0,p.join)((0,p.dirname)((0,r.fileURLToPath)(urlOfChunk())),_,e),"utf8");class D{sections;files={};constructor({
approved:e},o){this.sections=[(e.rules.prompts[o]??M("prompts",`${o}.md`)).trim()]}section(e,o){return o?.trim()&&this.sections.push(`## ${e}

${o.trim()}`),this}quote(e,o,s=""){return this.section(e,o?.trim()&&(0,E.OF)(o.trim(),s))}file(e,o){return this.files[e]=o,`${v}/${e}`}quoteOrFile(e,o,s,m){return!s||s.length<=m?this.quote(e,s):this.section(e,`Read ${this.file(o,s)}.`)}finish(e){const o=[...this.sections,`## Your reply

${M("prompts",`replies/${e}.md`)}`].join(`

`);return{files:this.files,prompt:s=>o.replaceAll(v,s)}}}}),33461:((C,T,t)=>{t.d(T,{t0:()=>M,L4:()=>e,Zb:()=>o});var n=t(42047),p=t(92296),r=t(74034),E=t(21813);const v=n.Ikc({suite:n.Ikc({dir:n.YjP(),runner:n.YjP().optional(),command:n.YjP().optional(),report:n.YjP().optional()}),root:n.YjP(),exitCode:n.aig().int().nullable(),ended:n.k5n(["timeout","flood","aborted"]).optional(),output:n.YjP(),reports:n.YOg(n.YjP()),fault:n.YjP().optional(),files:n.YOg(n.YjP()).optional(),homes:n.g1P(n.YjP(),n.
YjP()).optional()}),M=n.Ikc({claim:r.q,commit:p.tW.optional(),calls:n.YOg(E.af),setbacks:n.YOg(n.YOg(E.Ig))}),D=n.YOg(n.Ikc({command:n.YjP(),passed:n.zMY(),output:n.YjP()})),_=n.YOg(v),e=n.Ikc({commit:p.tW,setup:D,runs:_,again:_.optional(),withoutNewTests:_.optional(),onOlderCode:_.optional(),commands:D,altered:p.P$}),o=n.Ikc({verdicts:n.YOg(E.$D),calls:n.YOg(E.af),stop:E.r$.optional()})}),4854:((C,T,t)=>{t.d(T,{$Q:()=>E,RT:()=>v,TN:()=>M,U9:()=>p,Z7:()=>o,g$:()=>D,h0:()=>r,plainTable:()=>e,zN:()=>_});
var n=t(57975);const p=(s,m)=>`${s} ${m}${s===1?"":"s"}`,r=s=>s.slice(0,7),E=(s,m)=>s.length>m?`${s.slice(0,m-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:s,v=(s,m)=>s.length>m?`\u2026${s.slice(1-m)}`:s,M=s=>(0,n.stripVTControlCharacters)(s).replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu," ").trim(),D=s=>s.replace(new RegExp("\\p{Cc}\\[[\\d;]{0,40}m","gu"),m=>m.startsWith("\x1B")?"":m).replace(/\r\n?/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,"\uFFFD");function _(s,m=5){const O=s.length-m;return s.slice(0,m).join(", ")+(O>0?` and ${O} more`:"")}function e(s,m){const O=[s,...m].map(d=>d.map(M)),a=s.map((d,l)=>O.reduce((f,w)=>Math.max(f,w[l]?.length??0),0)),c=(d,l)=>d.padEnd(a[l]??0);return O.map(d=>d.map(c).join("  ").trimEnd()).join(`
`)}const o=s=>`${s.replace(/^\uFEFF/,"").replace(/\r\n?/g,`
`).trimEnd()}
`})};function urlOfChunk(){return require("url").pathToFileURL(__filename).href}
