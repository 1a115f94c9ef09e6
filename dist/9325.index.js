"use strict";exports.id=9325,exports.ids=[9325],exports.modules={90622:((B,M,e)=>{e.d(M,{R:()=>v});var _=e(4854);function v(c){process.stdout.write(`slicegate: ${(0,_.$Q)((0,_.TN)(c),2e3).replaceAll("##[","## [")}
`)}}),22178:((B,M,e)=>{e.d(M,{a:()=>v});var _=e(4337);async function v(c){const p=await _.i.create();return c(p).finally(()=>p.close())}}),7539:((B,M,e)=>{e.d(M,{x:()=>v});var _=e(97072);class v extends _.w3{constructor(p,d){super(p),this.isAboutWorkflows=d}isAboutWorkflows}}),82568:((B,M,e)=>{e.d(M,{V:()=>j});var _=e(51455),v=e(76760),c=e(74995),p=e(7539),d=e(40075),S=e(69368),I=e(89681),R=e(26713),x=e(97072),b=e(4854);const D=2**31-1,s=[50,1e3,D],u=["--quiet","--no-tags","--no-write-fetch-head",
"--no-recurse-submodules"],T={retries:2,minTimeout:500};class j{constructor(o,i,f){this.store=o,this.url=i,this.origin=(0,I.s3)(i,f)}store;url;origin;git(o,i){return this.store.git.attempt(o,{env:this.origin.env,input:i})}read(o,i){return(0,c.Ay)(async()=>{const{exitCode:f,stdout:w,stderr:l}=await this.git(o,i);if(f===0)return w.toString();throw new x.w3(`git could not read ${this.url} (${(0,b.TN)(l)}). Check that the token may read its contents.`)},T)}async list(o){const i=o.map(l=>l.endsWith("\
/")?`${l}*`:l),f=o.every(l=>l.startsWith((0,R.Mi)("")))?["--heads"]:[],w=(0,R.Y4)(await this.read(["ls-remote",...f,this.url,...i]));return new Map([...w].filter(([l])=>o.some(t=>t.endsWith("/")?l.startsWith(t):l===t)))}async download(o,i){await this.read(["fetch",...u,`--depth=${i}`,"--stdin",this.url],o.map(f=>`+${f}:refs/have/${f}
`).join(""))}async fetchOnto(o,i){await this.store.commit(o)||(await this.store.git.text(["update-ref",`refs/have/${i}`,i]),await this.read(["fetch",...u,this.url,o]))}async hasSharedHistory(o){const{git:i,dir:f}=this.store,w=new Set((0,d.Dx)(await(0,_.readFile)((0,v.join)(f,"shallow"),"utf8").catch(()=>""))),l=(0,d.Dx)((await i.attempt(["merge-base","--octopus",...o])).stdout.toString());return!(0,d.Dx)(await i.text(["rev-list",...o,"--not",...l])).some(t=>w.has(t))}async fetch(o,i){const f=[...new Set(
o)],w=await Promise.all(f.map(t=>this.store.commit(t))),l=f.filter((t,r)=>!w[r]);l.length>0&&await this.download(l,i?s[0]:1);for(const t of i==="all"?[D]:i?s:[]){if(i==="shared"&&await this.hasSharedHistory(f))return;await this.download(await this.fetchedAmong(f),t)}}async fetchedAmong(o){const{git:i}=this.store,f=new Set((0,R.Y4)(await i.text(["for-each-ref","--format=%(objectname) %(refname)","refs/have"])).values());return(0,d.Dx)(await i.text(["rev-list",...o])).filter(l=>f.has(l))}async swap(o){
const i=o.flatMap(({from:t})=>t??[]);if(!this.store.origin.user)for(const{to:t}of o)await(0,S.UL)(this.store,this.origin,t,i);const w=["push","--quiet","--atomic","--no-verify",...o.map(({ref:t,from:r})=>`--force-with-lease=${t}:${r??""}`),this.url,...o.map(({ref:t,to:r})=>`${r}:${t}`)],l=o.map(({ref:t,to:r})=>({ref:t,from:r,to:r}));return(0,c.Ay)(async()=>{const{exitCode:t,stderr:r}=await this.git(w);if(t===0||!await(0,R.Q2)(this,l))return!0;if(await(0,R.Q2)(this,o))return!1;const m=`GitHub ref\
used the push (${(0,b.TN)(r)}).`;if(!r.includes("[remote rejected]"))throw new x.w3(`${m} Check that the token may write contents.`);const O=/\bworkflows?\b/i.test(r.replaceAll(this.url,"")),H=O?"The token may not push workflow files that no other branch has.":"Exempt the branches under `slicegate/` from that rule: `slicegate doctor` names it.",C=new p.x(`${m} ${H}`,O);throw/timeout/.test(r)?C:new c.lc(C)},T)}}}),40722:((B,M,e)=>{e.d(M,{s:()=>et});var _=e(31421),v=e(77598),c=e(78474),p=e(51455),
d=e(76760),S=e(38321),I=e(97072),R=e(81767),x=e(4854),b=e(73024),D=e(48161),s=e(94791),u=e(16113);const T=/^(RUNNER_|STATE_|SUDO_|XDG_|DBUS_|DOCKER_|npm_(?!config_))|^(PWD|OLDPWD|_|TMPDIR|TMP|TEMP|MAIL)$/,j=/^(CARGO_HOME|GOPATH|GOBIN|GRADLE_USER_HOME|PNPM_HOME|COMPOSER_HOME)$/,W=/CACHE(_DIR|_FOLDER)?$/i,o={RUSTUP_HOME:".rustup",PLAYWRIGHT_BROWSERS_PATH:".cache/ms-playwright"};function i({name:a,home:n}){const $=Object.entries(o).map(([h,g])=>[h,(0,d.join)((0,D.homedir)(),g)]).filter(([,h])=>(0,b.
existsSync)(h)),E=Object.entries((0,u.a)({modelKeys:!1})).filter(([h,g])=>!T.test(h)&&!j.test(h)&&!(W.test(h)&&g.startsWith("/"))),{GEM_HOME:U,GEM_PATH:y}=process.env;return{...Object.fromEntries([...$,...E]),HOME:n,USER:a,LOGNAME:a,PATH:[(0,d.join)(n,".local/bin"),...(0,s.u)(),(0,d.join)(n,".gem/bin")].join(d.delimiter),GEM_HOME:(0,d.join)(n,".gem"),GEM_PATH:[U,y].filter(Boolean).join(d.delimiter)+d.delimiter}}function f(a){const n=(0,d.join)((0,D.homedir)(),".local/lib");for(const $ of(0,b.existsSync)(
n)?(0,b.readdirSync)(n).filter(E=>E.startsWith("python")):[]){const E=(0,d.join)(a,".local/lib",$,"site-packages");(0,b.mkdirSync)(E,{recursive:!0}),(0,b.writeFileSync)((0,d.join)(E,"runner.pth"),`${(0,d.join)(n,$,"site-packages")}
`)}}var w=e(70267);const l=a=>`'${a.replaceAll("'","'\\''")}'`,t=a=>`
  set -eu
  umask 022
  PATH=/usr/sbin:/usr/bin:/sbin:/bin
  export LIBMOUNT_FORCE_MOUNT2=always
  base=${l(a)}`,r=a=>`${t(a)}
  trap 'flock "$base/busy" umount --lazy "$base/folders" || true; rm -rf "$base"' EXIT
  mount --bind "$base/folders" "$base/folders"
  mount -o remount,bind,nosuid,nodev,nosymfollow,nodiratime "$base/folders"
  findmnt -O nosymfollow "$base/folders" >/dev/null || { echo "it needs Linux 5.10 or newer" >&2; exit 1; }
  echo ready
  read -r _ || true`;function m(a,{home:n},{hidden:$,shown:E}){const U="rw,nosuid,nodev,symfollow,relatime",y=[...E.map(h=>({from:h,to:h,options:"ro"})),{from:`${a}/folders`,to:`${a}/folders`,options:U},{from:`${a}/home`,to:n,options:U}];return[...["passwd","group"].map(h=>`mount --bind -o ro "$base/${h}" /etc/${h}`),...y.map(({from:h},g)=>`exec {from${g}}<${l(h)}`),...$.map(h=>`mount -t tmpfs -o mode=${w.Zc.includes(h)?1777:755} hidden ${l(h)}`),...y.flatMap(({from:h,to:g,options:V},F)=>[(0,b.statSync)(
h).isDirectory()?`mkdir -p ${l(g)}`:`mkdir -p ${l((0,d.dirname)(g))}; : >${l(g)}`,`mount --no-canonicalize --bind -o ${V} /proc/self/fd/$from${F} ${l(g)}`,`exec {from${F}}<&-`])]}const O=(a,n,$)=>`${t(a)}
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
  ${m(a,n,$).join(`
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
  find "$base/folders" -type p -delete -o \\( -type d ! -perm -700 -o -type f ! -perm -400 \\) -exec chmod u+rwX {} +`,C=process.getuid?.()===0?[]:["sudo","-n","--"],P={cwd:"/",env:{PATH:"/usr/sbin:/usr/bin:/sbin:/bin"}},N=["unshare","--mount","--pid","--ipc","--fork","--kill-child","--mount-proc"],Z=3e5,G=a=>["bash","--norc","-c",a,"sandbox"],K=a=>new I.w3(`Slicegate cannot contain agents and tests on this runner (${(0,x.TN)(a)}). Use a Linux runner with passwordless sudo, such as ubuntu-24.04.\
 In a container, run as root with \`options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined\`.`);async function q(a){const n=(0,v.randomInt)(1048576,2097152),$=`slicegate-${n}`,E="/home/slicegate-sandbox",U={passwd:`${$}:x:${n}:${n}::${E}:/bin/bash`,group:`${$}:x:${n}:`};for(const[y,h]of Object.entries(U))await(0,p.writeFile)((0,d.join)(a,y),`${h}
${await(0,p.readFile)(`/etc/${y}`,"utf8")}`);for(const y of["alive","busy"])await(0,p.writeFile)((0,d.join)(a,y),"");for(const y of["folders","home"])await(0,p.mkdir)((0,d.join)(a,y));return f((0,d.join)(a,"home")),{name:$,id:n,home:E}}async function tt(a){const n=(0,_.spawn)("/usr/bin/env",[...C,...G(r(a))],{...P,detached:!0}),$=(0,c.once)(n,"exit");if(!await Promise.race([(0,c.once)(n.stdout,"data"),(0,c.once)(n.stdout,"end").then(()=>!1)])){const E=await(0,S.text)(n.stderr);throw await(0,p.rm)(
a,{recursive:!0,force:!0}),K(E)}for(const E of[n,...n.stdio])E.unref();return async()=>{n.ref(),n.stdin.destroy(),await $}}async function et(a=[]){if(process.platform!=="linux")throw K(`it runs ${process.platform}`);const n=await(0,p.realpath)(await(0,p.mkdtemp)("/var/tmp/slicegate-")),$=await q(n),E=i($),U=G(O(n,$,(0,w.De)(E,a))),y=await tt(n),h=new AbortController,g=A=>(0,d.join)(n,A);async function V({argv:A,cwd:k,env:nt,readOnly:ot,signal:X,...st}){const rt=[...Object.entries({...E,...nt}).filter(
([,L])=>L!==void 0).map(L=>L.join("=")),"/bin/sh","-c",'exec "$@"',"sh",...A];await(0,p.writeFile)(g("command"),rt.map(L=>`${L}\0`).join(""));const z=L=>["flock","--close",g(L)],Q=await(0,R.R3)({...st,...P,argv:[...z("alive"),...C,...z("busy"),...N,...U,k,ot?"ro":"rw"],signal:AbortSignal.any([h.signal,...X?[X]:[]])}),it=[...C,...G(H(n,$))],J=await(0,R.R3)({...P,argv:it,timeoutMs:Z});if(J.exitCode!==0)throw K(J.stderr);if(!(await(0,p.readFile)(g("command"),"utf8")===`started
`)&&!Q.ended)throw K(Q.stderr);return Q}let F=Promise.resolve();function Y(A){const k=F.then(A);return F=k.catch(()=>{}),k}return{isolated:!0,folder:A=>Y(()=>(0,p.mkdtemp)((0,d.join)(g("folders"),`${A}-`))),run:A=>Y(()=>V(A)),close:()=>(h.abort(),Y(y))}}}),70267:((B,M,e)=>{e.d(M,{De:()=>l,XW:()=>o,Zc:()=>d});var _=e(73024),v=e(48161),c=e(76760),p=e(94791);const d=["/tmp","/var/tmp","/dev/shm"],S=["/home","/root","/run","/github","/opt/hca","/opt/runner"],I=["RUNNER_TEMP","RUNNER_WORKSPACE","GITH\
UB_WORKSPACE"],R=["OUTPUT","ENV","PATH","STATE","STEP_SUMMARY","EVENT_PATH"].map(t=>`GITHUB_${t}`),x=["/etc/resolv.conf","/run/postgresql","/run/mysqld","/run/redis","/tmp/.X11-unix"],b=/^(\.?bin|sbin|shims|condabin)$/,D=(t,r)=>`${t}/`.startsWith(`${r}/`),s=t=>(0,c.isAbsolute)(t)&&(0,_.existsSync)(t),u=t=>_.realpathSync.native(t),T=t=>t.flatMap(r=>process.env[r]??[]);function j(t){const r=(0,_.statSync)(t);return(r.isDirectory()||r.isFile())&&(r.mode&4)!==0}function W(t){const r=[...new Set(t)];
return r.filter(m=>!r.some(O=>O!==m&&D(m,O)))}function o(){const t=(0,c.resolve)(process.env.RUNNER_TOOL_CACHE||(0,c.join)((0,v.homedir)(),".cache/slicegate"));return(0,_.mkdirSync)(t,{recursive:!0}),t}function i(){const t=T(R),r=T(["RUNNER_TEMP"]).map(m=>(0,c.resolve)(m,"../..")).filter(m=>(0,_.existsSync)((0,c.join)(m,".runner")));return[...d,...S,(0,v.homedir)(),(0,v.tmpdir)(),...r,...T(I),...t].concat(t.map(m=>(0,c.dirname)(m))).filter(s).map(u).filter(m=>m!=="/")}function f(){const t=(0,p.u)().
filter(m=>s(m)&&j(m)&&(0,_.statSync)(m).isDirectory()),r=[...new Set(t.map(u))].flatMap(m=>(0,_.readdirSync)(m,{withFileTypes:!0}).filter(O=>O.isSymbolicLink()).map(({name:O})=>(0,c.join)(m,O)).filter(s).map(O=>(0,c.dirname)(u(O))));return[...new Set([...t,...r,(0,c.dirname)(process.execPath)])]}function w(t){const r=t.indexOf("/node_modules/");return r>=0?[t,(0,c.join)(t.slice(0,r),"node_modules")]:b.test((0,c.basename)(t))?[t,(0,c.dirname)(t),(0,c.join)(t,"../lib")]:[t]}function l(t,r){const m=i(),
O=W(m),H=Object.values(t).flatMap(P=>P.split(c.delimiter)),C=[...f().flatMap(w),...H,...r,o(),...x].filter(s).filter(P=>!m.some(N=>D(N,u(P)))&&u(P)!=="/").filter(j).flatMap(P=>[(0,c.resolve)(P),u(P)]).filter(P=>O.some(N=>D(P,N)));return{hidden:O,shown:W(C)}}}),4854:((B,M,e)=>{e.d(M,{$Q:()=>p,RT:()=>d,TN:()=>S,U9:()=>v,Z7:()=>b,g$:()=>I,h0:()=>c,plainTable:()=>x,pv:()=>D,zN:()=>R});var _=e(57975);const v=(s,u)=>`${s} ${u}${s===1?"":"s"}`,c=s=>s.slice(0,7),p=(s,u)=>s.length>u?`${s.slice(0,u-1).replace(
/[\ud800-\udbff]$/,"")}\u2026`:s,d=(s,u)=>s.length>u?`\u2026${s.slice(1-u)}`:s,S=s=>(0,_.stripVTControlCharacters)(s).replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu," ").trim(),I=s=>s.replace(new RegExp("\\p{Cc}\\[[\\d;]{0,40}m","gu"),u=>u.startsWith("\x1B")?"":u).replace(/\r\n?/g,`
`).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,"\uFFFD");function R(s,u=5){const T=s.length-u;return s.slice(0,u).join(", ")+(T>0?` and ${T} more`:"")}function x(s,u){const T=[s,...u].map(o=>o.map(S)),j=s.map((o,i)=>T.reduce((f,w)=>Math.max(f,w[i]?.length??0),0)),W=(o,i)=>o.padEnd(j[i]??0);return T.map(o=>o.map(W).join("  ").trimEnd()).join(`
`)}const b=s=>`${s.replace(/^\uFEFF/,"").replace(/\r\n?/g,`
`).trimEnd()}
`,D=s=>s.toLowerCase().replace(/[_-]/g,"")})};
