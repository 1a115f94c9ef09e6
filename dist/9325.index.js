"use strict";exports.id=9325,exports.ids=[9325],exports.modules={90622:((B,M,e)=>{e.d(M,{R:()=>v});var _=e(4854);function v(c){process.stdout.write(`slicegate: ${(0,_.$Q)((0,_.TN)(c),2e3).replaceAll("##[","## [")}
`)}}),22178:((B,M,e)=>{e.d(M,{a:()=>v});var _=e(4337);async function v(c){const p=await _.i.create();return c(p).finally(()=>p.close())}}),7539:((B,M,e)=>{e.d(M,{x:()=>v});var _=e(97072);class v extends _.w3{constructor(p,d){super(p),this.isAboutWorkflows=d}isAboutWorkflows}}),82568:((B,M,e)=>{e.d(M,{V:()=>C});var _=e(51455),v=e(76760),c=e(74995),p=e(7539),d=e(40075),x=e(69368),W=e(89681),R=e(26713),j=e(97072),b=e(4854);const r=2**31-1,u=[50,1e3,r],w=["--quiet","--no-tags","--no-write-fetch-head",
"--no-recurse-submodules"],A={retries:2,minTimeout:500};class C{constructor(o,a,h){this.store=o,this.url=a,this.origin=(0,W.s3)(a,h)}store;url;origin;git(o,a){return this.store.git.attempt(o,{env:this.origin.env,input:a})}read(o,a){return(0,c.Ay)(async()=>{const{exitCode:h,stdout:g,stderr:l}=await this.git(o,a);if(h===0)return g.toString();throw new j.w3(`git could not read ${this.url} (${(0,b.TN)(l)}). Check that the token may read its contents.`)},A)}async list(o){const a=o.map(l=>l.endsWith("\
/")?`${l}*`:l),h=o.every(l=>l.startsWith((0,R.Mi)("")))?["--heads"]:[],g=(0,R.Y4)(await this.read(["ls-remote",...h,this.url,...a]));return new Map([...g].filter(([l])=>o.some(t=>t.endsWith("/")?l.startsWith(t):l===t)))}async download(o,a){await this.read(["fetch",...w,`--depth=${a}`,"--stdin",this.url],o.map(h=>`+${h}:refs/have/${h}
`).join(""))}async fetchOnto(o,a){await this.store.commit(o)||(await this.store.git.text(["update-ref",`refs/have/${a}`,a]),await this.read(["fetch",...w,this.url,o]))}async hasSharedHistory(o){const{git:a,dir:h}=this.store,g=new Set((0,d.Dx)(await(0,_.readFile)((0,v.join)(h,"shallow"),"utf8").catch(()=>""))),l=(0,d.Dx)((await a.attempt(["merge-base","--octopus",...o])).stdout.toString());return!(0,d.Dx)(await a.text(["rev-list",...o,"--not",...l])).some(t=>g.has(t))}async fetch(o,a){const h=[...new Set(
o)],g=await Promise.all(h.map(t=>this.store.commit(t))),l=h.filter((t,s)=>!g[s]);l.length>0&&await this.download(l,a?u[0]:1);for(const t of a==="all"?[r]:a?u:[]){if(a==="shared"&&await this.hasSharedHistory(h))return;await this.download(await this.fetchedAmong(h),t)}}async fetchedAmong(o){const{git:a}=this.store,h=new Set((0,R.Y4)(await a.text(["for-each-ref","--format=%(objectname) %(refname)","refs/have"])).values());return(0,d.Dx)(await a.text(["rev-list",...o])).filter(l=>h.has(l))}async swap(o){
const a=o.flatMap(({from:t})=>t??[]);if(!this.store.origin.user)for(const{to:t}of o)await(0,x.UL)(this.store,this.origin,t,a);const g=["push","--quiet","--atomic","--no-verify",...o.map(({ref:t,from:s})=>`--force-with-lease=${t}:${s??""}`),this.url,...o.map(({ref:t,to:s})=>`${s}:${t}`)],l=o.map(({ref:t,to:s})=>({ref:t,from:s,to:s}));return(0,c.Ay)(async()=>{const{exitCode:t,stderr:s}=await this.git(g);if(t===0||!await(0,R.Q2)(this,l))return!0;if(await(0,R.Q2)(this,o))return!1;const m=`GitHub ref\
used the push (${(0,b.TN)(s)}).`;if(!s.includes("[remote rejected]"))throw new j.w3(`${m} Check that the token may write contents.`);const O=/\bworkflows?\b/i.test(s.replaceAll(this.url,"")),H=O?"The token may not push workflow files that no other branch has.":"Exempt the branches under `slicegate/` from that rule: `slicegate doctor` names it.",U=new p.x(`${m} ${H}`,O);throw/timeout/.test(s)?U:new c.lc(U)},A)}}}),40722:((B,M,e)=>{e.d(M,{s:()=>et});var _=e(31421),v=e(77598),c=e(78474),p=e(51455),
d=e(76760),x=e(38321),W=e(97072),R=e(81767),j=e(4854),b=e(73024),r=e(48161),u=e(94791),w=e(16113);const A=/^(RUNNER_|STATE_|SUDO_|XDG_|DBUS_|DOCKER_|npm_(?!config_))|^(PWD|OLDPWD|_|TMPDIR|TMP|TEMP|MAIL)$/,C=/^(CARGO_HOME|GOPATH|GOBIN|GRADLE_USER_HOME|PNPM_HOME|COMPOSER_HOME)$/,D=/CACHE(_DIR|_FOLDER)?$/i,o={RUSTUP_HOME:".rustup",PLAYWRIGHT_BROWSERS_PATH:".cache/ms-playwright"};function a({name:i,home:n}){const $=Object.entries(o).map(([f,T])=>[f,(0,d.join)((0,r.homedir)(),T)]).filter(([,f])=>(0,b.
existsSync)(f)),E=Object.entries((0,w.a)({modelKeys:!1})).filter(([f,T])=>!A.test(f)&&!C.test(f)&&!(D.test(f)&&T.startsWith("/"))),{GEM_HOME:I,GEM_PATH:y}=process.env;return{...Object.fromEntries([...$,...E]),HOME:n,USER:i,LOGNAME:i,PATH:[(0,d.join)(n,".local/bin"),...(0,u.u)(),(0,d.join)(n,".gem/bin")].join(d.delimiter),GEM_HOME:(0,d.join)(n,".gem"),GEM_PATH:[I,y].filter(Boolean).join(d.delimiter)+d.delimiter}}function h(i){const n=(0,d.join)((0,r.homedir)(),".local/lib");for(const $ of(0,b.existsSync)(
n)?(0,b.readdirSync)(n).filter(E=>E.startsWith("python")):[]){const E=(0,d.join)(i,".local/lib",$,"site-packages");(0,b.mkdirSync)(E,{recursive:!0}),(0,b.writeFileSync)((0,d.join)(E,"runner.pth"),`${(0,d.join)(n,$,"site-packages")}
`)}}var g=e(70267);const l=i=>`'${i.replaceAll("'","'\\''")}'`,t=i=>`
  set -eu
  umask 022
  PATH=/usr/sbin:/usr/bin:/sbin:/bin
  export LIBMOUNT_FORCE_MOUNT2=always
  base=${l(i)}`,s=i=>`${t(i)}
  trap 'flock "$base/busy" umount --lazy "$base/folders" || true; rm -rf "$base"' EXIT
  mount --bind "$base/folders" "$base/folders"
  mount -o remount,bind,nosuid,nodev,nosymfollow,nodiratime "$base/folders"
  findmnt -O nosymfollow "$base/folders" >/dev/null || { echo "it needs Linux 5.10 or newer" >&2; exit 1; }
  echo ready
  read -r _ || true`;function m(i,{home:n},{hidden:$,shown:E}){const I="rw,nosuid,nodev,symfollow,relatime",y=[...E.map(f=>({from:f,to:f,options:"ro"})),{from:`${i}/folders`,to:`${i}/folders`,options:I},{from:`${i}/home`,to:n,options:I}];return[...["passwd","group"].map(f=>`mount --bind -o ro "$base/${f}" /etc/${f}`),...y.map(({from:f},T)=>`exec {from${T}}<${l(f)}`),...$.map(f=>`mount -t tmpfs -o mode=${g.Zc.includes(f)?1777:755} hidden ${l(f)}`),...y.flatMap(({from:f,to:T,options:V},F)=>[(0,b.statSync)(
f).isDirectory()?`mkdir -p ${l(T)}`:`mkdir -p ${l((0,d.dirname)(T))}; : >${l(T)}`,`mount --no-canonicalize --bind -o ${V} /proc/self/fd/$from${F} ${l(T)}`,`exec {from${F}}<&-`])]}const O=(i,n,$)=>`${t(i)}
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
      /proc/* | /sys/* | /dev/* ${$.hidden.map(E=>`| ${l(E)}/*`).join(" ")}) ;;
      *) mount -o remount,bind,ro "$target" || ! mountpoint -q "$target" ;;
    esac
  done
  ${m(i,n,$).join(`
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
  wait $!`,H=(i,{id:n})=>`${t(i)}
  exec {busy}<"$base/busy"
  flock $busy
  while [ -n "$(find /proc -maxdepth 1 -uid ${n} -print -quit 2>/dev/null)" ]; do sleep 0.02; done
  chown -hR --reference="$base" "$base/folders"
  # Reading a named pipe would never end.
  find "$base/folders" -type p -delete -o \\( -type d ! -perm -700 -o -type f ! -perm -400 \\) -exec chmod u+rwX {} +`,U=process.getuid?.()===0?[]:["sudo","-n","--"],P={cwd:"/",env:{PATH:"/usr/sbin:/usr/bin:/sbin:/bin"}},N=["unshare","--mount","--pid","--ipc","--fork","--kill-child","--mount-proc"],Z=3e5,G=i=>["bash","--norc","-c",i,"sandbox"],K=i=>new W.w3(`Slicegate cannot contain agents and tests on this runner (${(0,j.TN)(i)}). Use a Linux runner with passwordless sudo, such as ubuntu-24.04.\
 In a container, run as root with \`options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined\`.`);async function q(i){const n=(0,v.randomInt)(1048576,2097152),$=`slicegate-${n}`,E="/home/slicegate-sandbox",I={passwd:`${$}:x:${n}:${n}::${E}:/bin/bash`,group:`${$}:x:${n}:`};for(const[y,f]of Object.entries(I))await(0,p.writeFile)((0,d.join)(i,y),`${f}
${await(0,p.readFile)(`/etc/${y}`,"utf8")}`);for(const y of["alive","busy"])await(0,p.writeFile)((0,d.join)(i,y),"");for(const y of["folders","home"])await(0,p.mkdir)((0,d.join)(i,y));return h((0,d.join)(i,"home")),{name:$,id:n,home:E}}async function tt(i){const n=(0,_.spawn)("/usr/bin/env",[...U,...G(s(i))],{...P,detached:!0}),$=(0,c.once)(n,"exit");if(!await Promise.race([(0,c.once)(n.stdout,"data"),(0,c.once)(n.stdout,"end").then(()=>!1)])){const E=await(0,x.text)(n.stderr);throw await(0,p.rm)(
i,{recursive:!0,force:!0}),K(E)}for(const E of[n,...n.stdio])E.unref();return async()=>{n.ref(),n.stdin.destroy(),await $}}async function et(i=[]){if(process.platform!=="linux")throw K(`it runs ${process.platform}`);const n=await(0,p.realpath)(await(0,p.mkdtemp)("/var/tmp/slicegate-")),$=await q(n),E=a($),I=G(O(n,$,(0,g.De)(E,i))),y=await tt(n),f=new AbortController,T=S=>(0,d.join)(n,S);async function V({argv:S,cwd:k,env:nt,readOnly:ot,signal:X,...st}){const rt=[...Object.entries({...E,...nt}).filter(
([,L])=>L!==void 0).map(L=>L.join("=")),"/bin/sh","-c",'exec "$@"',"sh",...S];await(0,p.writeFile)(T("command"),rt.map(L=>`${L}\0`).join(""));const z=L=>["flock","--close",T(L)],Q=await(0,R.R3)({...st,...P,argv:[...z("alive"),...U,...z("busy"),...N,...I,k,ot?"ro":"rw"],signal:AbortSignal.any([f.signal,...X?[X]:[]])}),it=[...U,...G(H(n,$))],J=await(0,R.R3)({...P,argv:it,timeoutMs:Z});if(J.exitCode!==0)throw K(J.stderr);if(!(await(0,p.readFile)(T("command"),"utf8")===`started
`)&&!Q.ended)throw K(Q.stderr);return Q}let F=Promise.resolve();function Y(S){const k=F.then(S);return F=k.catch(()=>{}),k}return{isolated:!0,folder:S=>Y(()=>(0,p.mkdtemp)((0,d.join)(T("folders"),`${S}-`))),run:S=>Y(()=>V(S)),close:()=>(f.abort(),Y(y))}}}),70267:((B,M,e)=>{e.d(M,{De:()=>l,XW:()=>o,Zc:()=>d});var _=e(73024),v=e(48161),c=e(76760),p=e(94791);const d=["/tmp","/var/tmp","/dev/shm"],x=["/home","/root","/run","/github","/opt/hca","/opt/runner"],W=["RUNNER_TEMP","RUNNER_WORKSPACE","GITH\
UB_WORKSPACE"],R=["OUTPUT","ENV","PATH","STATE","STEP_SUMMARY","EVENT_PATH"].map(t=>`GITHUB_${t}`),j=["/etc/resolv.conf","/run/postgresql","/run/mysqld","/run/redis","/tmp/.X11-unix"],b=/^(\.?bin|sbin|shims|condabin)$/,r=(t,s)=>`${t}/`.startsWith(`${s}/`),u=t=>(0,c.isAbsolute)(t)&&(0,_.existsSync)(t),w=t=>_.realpathSync.native(t),A=t=>t.flatMap(s=>process.env[s]??[]);function C(t){const s=(0,_.statSync)(t);return(s.isDirectory()||s.isFile())&&(s.mode&4)!==0}function D(t){const s=[...new Set(t)];
return s.filter(m=>!s.some(O=>O!==m&&r(m,O)))}function o(){const t=(0,c.resolve)(process.env.RUNNER_TOOL_CACHE||(0,c.join)((0,v.homedir)(),".cache/slicegate"));return(0,_.mkdirSync)(t,{recursive:!0}),t}function a(){const t=A(R),s=A(["RUNNER_TEMP"]).map(m=>(0,c.resolve)(m,"../..")).filter(m=>(0,_.existsSync)((0,c.join)(m,".runner")));return[...d,...x,(0,v.homedir)(),(0,v.tmpdir)(),...s,...A(W),...t].concat(t.map(m=>(0,c.dirname)(m))).filter(u).map(w).filter(m=>m!=="/")}function h(){const t=(0,p.u)().
filter(m=>u(m)&&C(m)&&(0,_.statSync)(m).isDirectory()),s=[...new Set(t.map(w))].flatMap(m=>(0,_.readdirSync)(m,{withFileTypes:!0}).filter(O=>O.isSymbolicLink()).map(({name:O})=>(0,c.join)(m,O)).filter(u).map(O=>(0,c.dirname)(w(O))));return[...new Set([...t,...s,(0,c.dirname)(process.execPath)])]}function g(t){const s=t.indexOf("/node_modules/");return s>=0?[t,(0,c.join)(t.slice(0,s),"node_modules")]:b.test((0,c.basename)(t))?[t,(0,c.dirname)(t),(0,c.join)(t,"../lib")]:[t]}function l(t,s){const m=a(),
O=D(m),H=Object.values(t).flatMap(P=>P.split(c.delimiter)),U=[...h().flatMap(g),...H,...s,o(),...j].filter(u).filter(P=>!m.some(N=>r(N,w(P)))&&w(P)!=="/").filter(C).flatMap(P=>[(0,c.resolve)(P),w(P)]).filter(P=>O.some(N=>r(P,N)));return{hidden:O,shown:D(U)}}}),4854:((B,M,e)=>{e.d(M,{$Q:()=>p,RT:()=>d,TN:()=>x,U9:()=>v,Z7:()=>b,g$:()=>W,h0:()=>c,plainTable:()=>j,zN:()=>R});var _=e(57975);const v=(r,u)=>`${r} ${u}${r===1?"":"s"}`,c=r=>r.slice(0,7),p=(r,u)=>r.length>u?`${r.slice(0,u-1).replace(/[\ud800-\udbff]$/,
"")}\u2026`:r,d=(r,u)=>r.length>u?`\u2026${r.slice(1-u)}`:r,x=r=>(0,_.stripVTControlCharacters)(r).replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu," ").trim(),W=r=>r.replace(new RegExp("\\p{Cc}\\[[\\d;]{0,40}m","gu"),u=>u.startsWith("\x1B")?"":u).replace(/\r\n?/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,"\uFFFD");function R(r,u=5){const w=r.length-u;return r.slice(0,u).join(", ")+(w>0?` and ${w} more`:"")}function j(r,u){const w=[r,...u].map(D=>D.map(x)),A=r.map((D,o)=>w.reduce((a,h)=>Math.max(a,h[o]?.length??0),0)),C=(D,o)=>D.padEnd(A[o]??0);return w.map(D=>D.map(C).join("  ").trimEnd()).join(`
`)}const b=r=>`${r.replace(/^\uFEFF/,"").replace(/\r\n?/g,`
`).trimEnd()}
`})};
