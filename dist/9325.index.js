"use strict";exports.id=9325,exports.ids=[9325],exports.modules={90622:((B,M,e)=>{e.d(M,{R:()=>T});var _=e(4854);function T(c){process.stdout.write(`slicegate: ${(0,_.$Q)((0,_.TN)(c),2e3).replaceAll("##[","## [")}
`)}}),22178:((B,M,e)=>{e.d(M,{a:()=>T});var _=e(4337);async function T(c){const p=await _.i.create();return c(p).finally(()=>p.close())}}),7539:((B,M,e)=>{e.d(M,{x:()=>T});var _=e(97072);class T extends _.w3{constructor(p,d){super(p),this.isAboutWorkflows=d}isAboutWorkflows}}),82568:((B,M,e)=>{e.d(M,{V:()=>j});var _=e(51455),T=e(76760),c=e(74995),p=e(7539),d=e(40075),x=e(69368),W=e(89681),R=e(26713),C=e(97072),b=e(4854);const r=2**31-1,u=[50,1e3,r],w=["--quiet","--no-tags","--no-write-fetch-head",
"--no-recurse-submodules"],A={retries:2,minTimeout:500};class j{constructor(o,i,m){this.store=o,this.url=i,this.origin=(0,W.s3)(i,m);const O=`Authorization: Basic ${Buffer.from(`x-access-token:${m}`).toString("base64")}`;this.env={GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:`http.${i}.extraHeader`,GIT_CONFIG_VALUE_0:O}}store;url;env;origin;git(o,i){return this.store.git.attempt(o,{env:this.env,input:i})}read(o,i){return(0,c.Ay)(async()=>{const{exitCode:m,stdout:O,stderr:l}=await this.git(o,i);if(m===0)
return O.toString();throw new C.w3(`git could not read ${this.url} (${(0,b.TN)(l)}). Check that the token may read its contents.`)},A)}async list(o){const i=o.map(l=>l.endsWith("/")?`${l}*`:l),m=o.every(l=>l.startsWith((0,R.Mi)("")))?["--heads"]:[],O=(0,R.Y4)(await this.read(["ls-remote",...m,this.url,...i]));return new Map([...O].filter(([l])=>o.some(t=>t.endsWith("/")?l.startsWith(t):l===t)))}async download(o,i){await this.read(["fetch",...w,`--depth=${i}`,"--stdin",this.url],o.map(m=>`+${m}:r\
efs/have/${m}
`).join(""))}async fetchOnto(o,i){await this.store.commit(o)||(await this.store.git.text(["update-ref",`refs/have/${i}`,i]),await this.read(["fetch",...w,this.url,o]))}async hasSharedHistory(o){const{git:i,dir:m}=this.store,O=new Set((0,d.Dx)(await(0,_.readFile)((0,T.join)(m,"shallow"),"utf8").catch(()=>""))),l=(0,d.Dx)((await i.attempt(["merge-base","--octopus",...o])).stdout.toString());return!(0,d.Dx)(await i.text(["rev-list",...o,"--not",...l])).some(t=>O.has(t))}async fetch(o,i){const m=[...new Set(
o)],O=await Promise.all(m.map(t=>this.store.commit(t))),l=m.filter((t,s)=>!O[s]);l.length>0&&await this.download(l,i?u[0]:1);for(const t of i==="all"?[r]:i?u:[]){if(i==="shared"&&await this.hasSharedHistory(m))return;await this.download(await this.fetchedAmong(m),t)}}async fetchedAmong(o){const{git:i}=this.store,m=new Set((0,R.Y4)(await i.text(["for-each-ref","--format=%(objectname) %(refname)","refs/have"])).values());return(0,d.Dx)(await i.text(["rev-list",...o])).filter(l=>m.has(l))}async swap(o){
const i=o.flatMap(({from:t})=>t??[]);if(!this.store.origin.user)for(const{to:t}of o)await(0,x.UL)(this.store,this.origin,t,i);const O=["push","--quiet","--atomic","--no-verify",...o.map(({ref:t,from:s})=>`--force-with-lease=${t}:${s??""}`),this.url,...o.map(({ref:t,to:s})=>`${s}:${t}`)],l=o.map(({ref:t,to:s})=>({ref:t,from:s,to:s}));return(0,c.Ay)(async()=>{const{exitCode:t,stderr:s}=await this.git(O);if(t===0||!await(0,R.Q2)(this,l))return!0;if(await(0,R.Q2)(this,o))return!1;const h=`GitHub ref\
used the push (${(0,b.TN)(s)}).`;if(!s.includes("[remote rejected]"))throw new C.w3(`${h} Check that the token may write contents.`);const v=/\bworkflows?\b/i.test(s.replaceAll(this.url,"")),H=v?"The token may not push workflow files that no other branch has.":"Exempt the branches under `slicegate/` from that rule: `slicegate doctor` names it.",U=new p.x(`${h} ${H}`,v);throw/timeout/.test(s)?U:new c.lc(U)},A)}}}),40722:((B,M,e)=>{e.d(M,{s:()=>et});var _=e(31421),T=e(77598),c=e(78474),p=e(51455),
d=e(76760),x=e(38321),W=e(97072),R=e(81767),C=e(4854),b=e(73024),r=e(48161),u=e(94791),w=e(16113);const A=/^(RUNNER_|STATE_|SUDO_|XDG_|DBUS_|DOCKER_|npm_(?!config_))|^(PWD|OLDPWD|_|TMPDIR|TMP|TEMP|MAIL)$/,j=/^(CARGO_HOME|GOPATH|GOBIN|GRADLE_USER_HOME|PNPM_HOME|COMPOSER_HOME)$/,D=/CACHE(_DIR|_FOLDER)?$/i,o={RUSTUP_HOME:".rustup",PLAYWRIGHT_BROWSERS_PATH:".cache/ms-playwright"};function i({name:a,home:n}){const E=Object.entries(o).map(([f,g])=>[f,(0,d.join)((0,r.homedir)(),g)]).filter(([,f])=>(0,b.
existsSync)(f)),$=Object.entries((0,w.a)({modelKeys:!1})).filter(([f,g])=>!A.test(f)&&!j.test(f)&&!(D.test(f)&&g.startsWith("/"))),{GEM_HOME:I,GEM_PATH:y}=process.env;return{...Object.fromEntries([...E,...$]),HOME:n,USER:a,LOGNAME:a,PATH:[(0,d.join)(n,".local/bin"),...(0,u.u)(),(0,d.join)(n,".gem/bin")].join(d.delimiter),GEM_HOME:(0,d.join)(n,".gem"),GEM_PATH:[I,y].filter(Boolean).join(d.delimiter)+d.delimiter}}function m(a){const n=(0,d.join)((0,r.homedir)(),".local/lib");for(const E of(0,b.existsSync)(
n)?(0,b.readdirSync)(n).filter($=>$.startsWith("python")):[]){const $=(0,d.join)(a,".local/lib",E,"site-packages");(0,b.mkdirSync)($,{recursive:!0}),(0,b.writeFileSync)((0,d.join)($,"runner.pth"),`${(0,d.join)(n,E,"site-packages")}
`)}}var O=e(70267);const l=a=>`'${a.replaceAll("'","'\\''")}'`,t=a=>`
  set -eu
  umask 022
  PATH=/usr/sbin:/usr/bin:/sbin:/bin
  export LIBMOUNT_FORCE_MOUNT2=always
  base=${l(a)}`,s=a=>`${t(a)}
  trap 'flock "$base/busy" umount --lazy "$base/folders" || true; rm -rf "$base"' EXIT
  mount --bind "$base/folders" "$base/folders"
  mount -o remount,bind,nosuid,nodev,nosymfollow "$base/folders"
  findmnt -O nosymfollow "$base/folders" >/dev/null || { echo "it needs Linux 5.10 or newer" >&2; exit 1; }
  echo ready
  read -r _ || true`;function h(a,{home:n},{hidden:E,shown:$}){const I="rw,nosuid,nodev,symfollow",y=[...$.map(f=>({from:f,to:f,options:"ro"})),{from:`${a}/folders`,to:`${a}/folders`,options:I},{from:`${a}/home`,to:n,options:I}];return[...["passwd","group"].map(f=>`mount --bind -o ro "$base/${f}" /etc/${f}`),...y.map(({from:f},g)=>`exec {from${g}}<${l(f)}`),...E.map(f=>`mount -t tmpfs -o mode=${O.Zc.includes(f)?1777:755} hidden ${l(f)}`),...y.flatMap(({from:f,to:g,options:V},F)=>[(0,b.statSync)(
f).isDirectory()?`mkdir -p ${l(g)}`:`mkdir -p ${l((0,d.dirname)(g))}; : >${l(g)}`,`mount --no-canonicalize --bind -o ${V} /proc/self/fd/$from${F} ${l(g)}`,`exec {from${F}}<&-`])]}const v=(a,n,E)=>`${t(a)}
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
      /proc/* | /sys/* | /dev/* ${E.hidden.map($=>`| ${l($)}/*`).join(" ")}) ;;
      *) mount -o remount,bind,ro "$target" || ! mountpoint -q "$target" ;;
    esac
  done
  ${h(a,n,E).join(`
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
    # bash ignores these in a background job. The env of uutils has no --default-signal to undo that.
    trap - INT QUIT
    exec setpriv --reuid ${n.id} --regid ${n.id} --clear-groups --no-new-privs --inh-caps -all \\
      --bounding-set -all env -i -- "\${command[@]}"
  ) <&0 &
  wait $!`,H=(a,{id:n})=>`${t(a)}
  exec {busy}<"$base/busy"
  flock $busy
  while [ -n "$(find /proc -maxdepth 1 -uid ${n} -print -quit 2>/dev/null)" ]; do sleep 0.02; done
  chown -hR --reference="$base" "$base/folders"
  # Reading a named pipe would never end.
  find "$base/folders" -type p -delete -o \\( -type d ! -perm -700 -o -type f ! -perm -400 \\) -exec chmod u+rwX {} +`,U=process.getuid?.()===0?[]:["sudo","-n","--"],P={cwd:"/",env:{PATH:"/usr/sbin:/usr/bin:/sbin:/bin"}},N=["unshare","--mount","--pid","--ipc","--fork","--kill-child","--mount-proc"],Z=3e5,k=a=>["bash","--norc","-c",a,"sandbox"],K=a=>new W.w3(`Slicegate cannot contain agents and tests on this runner (${(0,C.TN)(a)}). Use a Linux runner with passwordless sudo, such as ubuntu-24.04.\
 In a container, run as root with \`options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined\`.`);async function q(a){const n=(0,T.randomInt)(1048576,2097152),E=`slicegate-${n}`,$=`/home/${E}`,I={passwd:`${E}:x:${n}:${n}::${$}:/bin/bash`,group:`${E}:x:${n}:`};for(const[y,f]of Object.entries(I))await(0,p.writeFile)((0,d.join)(a,y),`${f}
${await(0,p.readFile)(`/etc/${y}`,"utf8")}`);for(const y of["alive","busy"])await(0,p.writeFile)((0,d.join)(a,y),"");for(const y of["folders","home"])await(0,p.mkdir)((0,d.join)(a,y));return m((0,d.join)(a,"home")),{name:E,id:n,home:$}}async function tt(a){const n=(0,_.spawn)("/usr/bin/env",[...U,...k(s(a))],{...P,detached:!0}),E=(0,c.once)(n,"exit");if(!await Promise.race([(0,c.once)(n.stdout,"data"),(0,c.once)(n.stdout,"end").then(()=>!1)])){const $=await(0,x.text)(n.stderr);throw await(0,p.rm)(
a,{recursive:!0,force:!0}),K($)}for(const $ of[n,...n.stdio])$.unref();return async()=>{n.ref(),n.stdin.destroy(),await E}}async function et(a=[]){if(process.platform!=="linux")throw K(`it runs ${process.platform}`);const n=await(0,p.realpath)(await(0,p.mkdtemp)("/var/tmp/slicegate-")),E=await q(n),$=i(E),I=k(v(n,E,(0,O.De)($,a))),y=await tt(n),f=new AbortController,g=S=>(0,d.join)(n,S);async function V({argv:S,cwd:G,env:nt,readOnly:ot,input:st,timeoutMs:rt,signal:X}){const it=[...Object.entries(
{...$,...nt}).filter(([,L])=>L!==void 0).map(L=>L.join("=")),"/bin/sh","-c",'exec "$@"',"sh",...S];await(0,p.writeFile)(g("command"),it.map(L=>`${L}\0`).join(""));const z=L=>["flock","--close",g(L)],Q=await(0,R.R3)({...P,argv:[...z("alive"),...U,...z("busy"),...N,...I,G,ot?"ro":"rw"],input:st,timeoutMs:rt,signal:AbortSignal.any([f.signal,...X?[X]:[]])}),at=[...U,...k(H(n,E))],J=await(0,R.R3)({...P,argv:at,timeoutMs:Z});if(J.exitCode!==0)throw K(J.stderr);if(!(await(0,p.readFile)(g("command"),"ut\
f8")===`started
`)&&!Q.ended)throw K(Q.stderr);return Q}let F=Promise.resolve();function Y(S){const G=F.then(S);return F=G.catch(()=>{}),G}return{isolated:!0,folder:S=>Y(()=>(0,p.mkdtemp)((0,d.join)(g("folders"),`${S}-`))),run:S=>Y(()=>V(S)),close:()=>(f.abort(),Y(y))}}}),70267:((B,M,e)=>{e.d(M,{De:()=>l,XW:()=>o,Zc:()=>d});var _=e(73024),T=e(48161),c=e(76760),p=e(94791);const d=["/tmp","/var/tmp","/dev/shm"],x=["/home","/root","/run","/github","/opt/hca","/opt/runner"],W=["RUNNER_TEMP","RUNNER_WORKSPACE","GITH\
UB_WORKSPACE"],R=["OUTPUT","ENV","PATH","STATE","STEP_SUMMARY","EVENT_PATH"].map(t=>`GITHUB_${t}`),C=["/etc/resolv.conf","/run/postgresql","/run/mysqld","/run/redis","/tmp/.X11-unix"],b=/^(\.?bin|sbin|shims|condabin)$/,r=(t,s)=>`${t}/`.startsWith(`${s}/`),u=t=>(0,c.isAbsolute)(t)&&(0,_.existsSync)(t),w=t=>_.realpathSync.native(t),A=t=>t.flatMap(s=>process.env[s]??[]);function j(t){const s=(0,_.statSync)(t);return(s.isDirectory()||s.isFile())&&(s.mode&4)!==0}function D(t){const s=[...new Set(t)];
return s.filter(h=>!s.some(v=>v!==h&&r(h,v)))}function o(){const t=(0,c.resolve)(process.env.RUNNER_TOOL_CACHE||(0,c.join)((0,T.homedir)(),".cache/slicegate"));return(0,_.mkdirSync)(t,{recursive:!0}),t}function i(){const t=A(R),s=A(["RUNNER_TEMP"]).map(h=>(0,c.resolve)(h,"../..")).filter(h=>(0,_.existsSync)((0,c.join)(h,".runner")));return[...d,...x,(0,T.homedir)(),(0,T.tmpdir)(),...s,...A(W),...t].concat(t.map(h=>(0,c.dirname)(h))).filter(u).map(w).filter(h=>h!=="/")}function m(){const t=(0,p.u)().
filter(h=>u(h)&&j(h)&&(0,_.statSync)(h).isDirectory()),s=[...new Set(t.map(w))].flatMap(h=>(0,_.readdirSync)(h,{withFileTypes:!0}).filter(v=>v.isSymbolicLink()).map(({name:v})=>(0,c.join)(h,v)).filter(u).map(v=>(0,c.dirname)(w(v))));return[...new Set([...t,...s,(0,c.dirname)(process.execPath)])]}function O(t){const s=t.indexOf("/node_modules/");return s>=0?[t,(0,c.join)(t.slice(0,s),"node_modules")]:b.test((0,c.basename)(t))?[t,(0,c.dirname)(t),(0,c.join)(t,"../lib")]:[t]}function l(t,s){const h=i(),
v=D(h),H=Object.values(t).flatMap(P=>P.split(c.delimiter)),U=[...m().flatMap(O),...H,...s,o(),...C].filter(u).filter(P=>!h.some(N=>r(N,w(P)))&&w(P)!=="/").filter(j).flatMap(P=>[(0,c.resolve)(P),w(P)]).filter(P=>v.some(N=>r(P,N)));return{hidden:v,shown:D(U)}}}),4854:((B,M,e)=>{e.d(M,{$Q:()=>p,RT:()=>d,TN:()=>x,U9:()=>T,Z7:()=>b,g$:()=>W,h0:()=>c,plainTable:()=>C,zN:()=>R});var _=e(57975);const T=(r,u)=>`${r} ${u}${r===1?"":"s"}`,c=r=>r.slice(0,7),p=(r,u)=>r.length>u?`${r.slice(0,u-1).replace(/[\ud800-\udbff]$/,
"")}\u2026`:r,d=(r,u)=>r.length>u?`\u2026${r.slice(1-u)}`:r,x=r=>(0,_.stripVTControlCharacters)(r).replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu," ").trim(),W=r=>r.replace(new RegExp("\\p{Cc}\\[[\\d;]{0,40}m","gu"),u=>u.startsWith("\x1B")?"":u).replace(/\r\n?/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,"\uFFFD");function R(r,u=5){const w=r.length-u;return r.slice(0,u).join(", ")+(w>0?` and ${w} more`:"")}function C(r,u){const w=[r,...u].map(D=>D.map(x)),A=r.map((D,o)=>w.reduce((i,m)=>Math.max(i,m[o]?.length??0),0)),j=(D,o)=>D.padEnd(A[o]??0);return w.map(D=>D.map(j).join("  ").trimEnd()).join(`
`)}const b=r=>`${r.replace(/^\uFEFF/,"").replace(/\r\n?/g,`
`).trimEnd()}
`})};
